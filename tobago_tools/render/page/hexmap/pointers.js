// @ts-check
// The mouse and fingers on the map. One makes the page's own gesture, or else pans; two also zoom.

import { clamp } from "./view.js";

/** @import { OnScreen, View } from "./view.js" */
/** A second finger cancels it: the first came to move the map.
 * @typedef {object} Gesture
 * @property {(event: PointerEvent) => void} [move]
 * @property {(event: PointerEvent) => void} [end]
 * @property {() => void} [cancel] */

const TREMBLE_PIXELS = 8;

/** @param {OnScreen} one @param {OnScreen} other */
const span = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** Whether a pointer has gone farther than it may in a tap. @param {OnScreen} start @param {OnScreen} now */
export const hasMoved = (start, now) => span(start, now) > TREMBLE_PIXELS;

export class Pointers {
  /** Whether the latest press moved the map, so that the click that ends it means nothing. */
  movedTheView = false;
  /** @type {Map<number, PointerEvent>} */
  #down = new Map();
  /** @type {Gesture | undefined} */
  #gesture;
  #view;

  /** @param {HTMLElement} frame @param {View} view @param {(event: PointerEvent) => Gesture | undefined} gestureFor */
  constructor(frame, view, gestureFor) {
    this.#view = view;
    frame.addEventListener("pointerdown", (event) => {
      if (event.button > 1) return;
      if (event.isPrimary) this.#down.clear(); // a release outside the window may have gone unheard
      this.movedTheView = this.isDown;
      if (this.isDown) this.#gesture?.cancel?.();
      this.begin(event, this.isDown || event.button === 1 ? undefined : gestureFor(event));
    });
    document.addEventListener("pointermove", (event) => {
      if (!this.#down.has(event.pointerId)) return;
      this.#down.set(event.pointerId, event);
      this.#gesture?.move?.(event);
    });
    document.addEventListener("pointerup", (event) => this.#lift(event)?.end?.(event));
    document.addEventListener("pointercancel", (event) => this.#lift(event)?.cancel?.());
    frame.addEventListener("wheel", (event) => this.#wheel(event, frame), { passive: false });
    // Or Chrome would take a flick for a scroll, and the next tap as only stopping it.
    frame.addEventListener("touchmove", (event) => this.movedTheView && !frame.classList.contains("lets-page-scroll") && event.preventDefault());
  }

  get isDown() {
    return this.#down.size > 0;
  }

  /** Follow a pointer that has come down, here or elsewhere. @param {PointerEvent} event @param {Gesture} [gesture] */
  begin(event, gesture) {
    this.#down.set(event.pointerId, event);
    this.#gesture = gesture ?? this.#movingTheView();
  }

  /** The gesture, if this was its last pointer. @param {PointerEvent} event */
  #lift(event) {
    return this.#down.delete(event.pointerId) && !this.isDown ? this.#gesture : undefined;
  }

  /** @returns {Gesture} */
  #movingTheView() {
    const grip = () => {
      const [one, other = one] = this.#down.values();
      return { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2, span: span(one, other), count: this.#down.size };
    };
    let last = grip();
    return {
      move: () => {
        const now = grip();
        this.movedTheView ||= hasMoved(last, now);
        if (!this.movedTheView) return;
        if (now.count === last.count) this.#view.move(last, now, now.span / last.span || 1);
        last = now;
      },
    };
  }

  /** @param {WheelEvent} event @param {HTMLElement} frame */
  #wheel(event, frame) {
    if (frame.classList.contains("lets-page-scroll") && !event.ctrlKey) return;
    event.preventDefault();
    // A touchpad's pinch arrives as small steps of the wheel, with Ctrl.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    this.#view.move(event, event, Math.exp(-clamp(pixels, -150, 150) / 450));
  }
}
