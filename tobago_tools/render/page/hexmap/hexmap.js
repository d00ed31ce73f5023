// @ts-check
// The hex map of every page: a picture with layers over it, a cursor, zoom and touch. It knows no rules.

import { html, svg } from "../parts/dom.js";
import { Grid } from "./grid.js";
import { Pointers } from "./pointers.js";
import { View } from "./view.js";

/** @import { Hex } from "./grid.js" */
/** @import { Gesture } from "./pointers.js" */
/** @import { OnScreen } from "./view.js" */

/** The factor for each key, and for each button by its `data-zoom`. @type {Record<string, number>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 };

export class HexMap {
  grid = new Grid([], []);
  /** The page's own gesture for a pointer that has come down. Without one, the pointer pans.
   * @type {(event: PointerEvent) => Gesture | undefined} */
  gestureFor = () => undefined;
  /** A click or a tap that moved nothing. @type {(hex: Hex | undefined, event: MouseEvent) => void} */
  onTap = () => {};
  #picture = html("div", { id: "picture" });
  // The layers are a picture of their own, so that a change in them does not paint the island again.
  #layers = svg("svg", { id: "layers", "aria-hidden": "true" });
  #shown = "";

  /** @param {HTMLElement} frame @param {string[]} layers their ids, from the bottom up */
  constructor(frame, layers) {
    this.#layers.append(...["hexes", ...layers, "cursor"].map((id) => svg("g", { id })));
    frame.prepend(this.#picture, this.#layers);
    frame.classList.add("hex-map");
    const buttons = /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("[data-zoom]"));
    this.view = new View(frame, (viewBox) => {
      for (const each of [this.#picture.firstChild, this.#layers]) each?.setAttribute("viewBox", viewBox);
      frame.classList.toggle("is-zoomed", this.view.zoom > 1);
      for (const button of buttons) button.disabled = this.view.zoom === (button.dataset.zoom === "+" ? this.view.mostZoom : 1);
    });
    this.pointers = new Pointers(frame, this.view, (event) => this.gestureFor(event));
    for (const button of buttons) button.addEventListener("click", () => this.zoomForKey(button.dataset.zoom ?? ""));
    frame.addEventListener("click", (event) => this.pointers.movedTheView || this.onTap(this.hexUnder(event), event));
  }

  /** @param {string} drawing an SVG */
  showPicture(drawing) {
    if (drawing === this.#shown) return;
    this.#shown = drawing;
    const picture = /** @type {SVGSVGElement} */ (new DOMParser().parseFromString(drawing, "image/svg+xml").firstChild);
    const { width, height } = picture.viewBox.baseVal;
    this.#picture.replaceChildren(picture);
    this.#picture.parentElement.style.setProperty("--shape", `${width} / ${height}`);
    this.view.frame(picture.viewBox.baseVal);
  }

  /** @param {Hex[]} hexes @param {[number, number][]} corners */
  setHexes(hexes, corners) {
    const before = this.grid;
    this.grid = new Grid(hexes, corners);
    const isSame = before.hexes.length === hexes.length && hexes.every(({ name }) => before.named.has(name));
    if (!isSame) this.drawLayer("hexes", [...this.grid.named.keys()]);
  }

  /** @param {OnScreen} point */
  hexUnder(point) {
    return this.view.covers(point) ? this.grid.at(this.view.pointOf(point)) : undefined;
  }

  /** @param {Hex} hex */
  outline({ name, x, y }, attributes = {}, scale = 1) {
    const points = this.grid.corners.map(([dx, dy]) => `${x + dx * scale},${y + dy * scale}`).join(" ");
    return svg("polygon", { points, "data-space": name, ...attributes });
  }

  /** Outline these hexes in a layer, in place of all that it held. @param {string} id @param {string[]} names */
  drawLayer(id, names, scale = 1) {
    const hexes = names.map((name) => this.grid.named.get(name)).filter(Boolean);
    this.#layers.querySelector(`#${id}`).replaceChildren(...hexes.map((hex) => this.outline(hex, {}, scale)));
  }

  /** Move the cursor by an arrow key, keeping it in view. From nowhere, it goes to the first hex.
   * @param {string | null | undefined} from @param {string} arrow */
  stepCursor(from, arrow) {
    const start = this.grid.named.get(from ?? "");
    const hex = start ? this.grid.next(start, arrow) : this.grid.hexes[0];
    this.view.reveal(hex);
    this.drawLayer("cursor", [hex.name]);
    return hex;
  }

  /** Whether the key is one that zooms. @param {string} key */
  zoomForKey(key) {
    const zooms = Object.hasOwn(ZOOMS, key);
    if (zooms) this.view.zoomBy(ZOOMS[key]);
    return zooms;
  }
}
