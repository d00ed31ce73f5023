// @ts-check
// Where the hexes lie in the picture: which is under a point, and which an arrow key leads to.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { name: string }} Hex */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {string} key */
export const isArrow = (key) => Object.hasOwn(ARROWS, key);

/** @param {Point} one @param {Point} other */
export const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Hex} hex */
const column = (hex) => hex.name.replace(/\d+/, "");

/** @param {Hex[]} hexes @param {(hex: Hex) => number} cost @returns {Hex | undefined} */
const cheapest = (hexes, cost) => hexes.reduce((best, hex) => (cost(hex) < cost(best) ? hex : best), hexes[0]);

export class Grid {
  /** @param {Hex[]} hexes @param {[number, number][]} corners of a hex, from its middle */
  constructor(hexes, corners) {
    this.hexes = hexes;
    this.corners = corners;
    this.radius = Math.hypot(...(corners[0] ?? [1]));
    this.named = new Map(hexes.map((hex) => [hex.name, hex]));
  }

  /** @param {Point} point */
  at(point) {
    const nearest = cheapest(this.hexes, (hex) => apart(hex, point));
    return nearest && apart(nearest, point) <= this.radius ? nearest : undefined;
  }

  /** Every hex on the way, since a quick drag reports only a few points.
   * @param {Point} from @param {Point} to */
  between(from, to) {
    const steps = Math.ceil(apart(from, to) / (this.radius / 2)) || 1;
    const shares = Array.from({ length: steps }, (_, step) => (step + 1) / steps);
    return shares.map((share) => this.at({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share })).filter(Boolean);
  }

  /** @param {Hex} middle */
  withNeighbours(middle) {
    return this.hexes.filter((hex) => apart(hex, middle) < this.radius * 2);
  }

  /** The nearest along the row, or in the next row. Keeping to a column stops up and down from drifting.
   * @param {Hex} from @param {string} arrow */
  next(from, arrow) {
    const [right, down] = ARROWS[arrow];
    const ahead = this.hexes.filter(({ x, y }) => (down ? (y - from.y) * down > 1 : y === from.y && (x - from.x) * right > 1));
    return cheapest(ahead, (hex) => 1000 * Math.abs(hex.y - from.y) + Math.abs(hex.x - from.x) - Number(column(hex) === column(from))) ?? from;
  }
}
