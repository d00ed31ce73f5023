// @ts-check
// Which part of the picture is shown: zooming and panning.

/** @import { Point } from "./grid.js" */
/** @typedef {{ clientX: number, clientY: number }} OnScreen */
/** @typedef {Point & { width: number, height: number }} Box */

const MOST_PIXELS_A_UNIT = 2.7; // a hex is then 150 pixels wide
const MARGIN = 55; // what `reveal` keeps in view around a point: one hex

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @param {number} middle @param {number} start @param {number} length @param {number} shown */
const within = (middle, start, length, shown) =>
  shown >= length ? start + length / 2 : clamp(middle, start + shown / 2, start + length - shown / 2);

export class View {
  /** 1 shows the whole picture. */
  zoom = 1;
  /** @type {Box} */
  #whole = { x: 0, y: 0, width: 1, height: 1 };
  #middle = { x: 0, y: 0 };
  #frame;
  #show;

  /** @param {Element} frame @param {(viewBox: string) => void} show */
  constructor(frame, show) {
    this.#frame = frame;
    this.#show = show;
    new ResizeObserver(() => this.zoomBy(1)).observe(frame);
  }

  get #fitted() {
    const { width, height } = this.#frame.getBoundingClientRect();
    return Math.min(width / this.#whole.width, height / this.#whole.height) || 1;
  }

  get pixelsPerUnit() {
    return this.#fitted * this.zoom;
  }

  get mostZoom() {
    return Math.max(MOST_PIXELS_A_UNIT / this.#fitted, 1);
  }

  /** A new picture is shown as closely as the last one. @param {Box} whole */
  frame({ x, y, width, height }) {
    this.#whole = { x, y, width, height };
    this.zoomBy(1);
  }

  /** 0 shows all of it. @param {number} factor */
  zoomBy(factor) {
    this.zoom = clamp(this.zoom * factor, 1, this.mostZoom);
    const [whole, frame] = [this.#whole, this.#frame.getBoundingClientRect()];
    const [width, height] = [frame.width / this.pixelsPerUnit, frame.height / this.pixelsPerUnit];
    const [x, y] = [within(this.#middle.x, whole.x, whole.width, width), within(this.#middle.y, whole.y, whole.height, height)];
    this.#middle = { x, y };
    this.#show([x - width / 2, y - height / 2, width, height].join(" "));
  }

  /** Where a point of the screen lies in the picture. @param {OnScreen} point */
  pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    return {
      x: this.#middle.x + (clientX - left - width / 2) / this.pixelsPerUnit,
      y: this.#middle.y + (clientY - top - height / 2) / this.pixelsPerUnit,
    };
  }

  /** @param {OnScreen} point */
  covers({ clientX, clientY }) {
    const { left, right, top, bottom } = this.#frame.getBoundingClientRect();
    return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
  }

  /** Zoom, and bring what lay under `from` under `to`.
   * @param {OnScreen} from @param {OnScreen} to @param {number} factor */
  move(from, to, factor) {
    const held = this.pointOf(from);
    this.zoom = clamp(this.zoom * factor, 1, this.mostZoom);
    const now = this.pointOf(to);
    this.#middle = { x: this.#middle.x + held.x - now.x, y: this.#middle.y + held.y - now.y };
    this.zoomBy(1);
  }

  /** Pan just far enough to show a point of the picture. @param {Point} point */
  reveal({ x, y }) {
    const { width, height } = this.#frame.getBoundingClientRect();
    const [across, down] = [width, height].map((pixels) => Math.max(pixels / this.pixelsPerUnit / 2 - MARGIN, 0));
    this.#middle = { x: clamp(this.#middle.x, x - across, x + across), y: clamp(this.#middle.y, y - down, y + down) };
    this.zoomBy(1);
  }
}
