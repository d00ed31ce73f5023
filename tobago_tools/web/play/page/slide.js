// @ts-check
// Uncovering a hand takes a gesture that nothing else uses, so that no stray click or key can do it.

import { html } from "../../../render/page/parts/dom.js";
import { carIcon } from "../../../render/page/parts/table.js";
import { phrase } from "../../../render/page/parts/words.js";
import { sit } from "./flow.js";

const FAR_ENOUGH = 0.85;
const MOST_DRIFT_PIXELS = 60;

/** The player's car, to be driven along a track. @param {number} seat */
export function slide(seat) {
  const car = html("button", { "data-do": "sit", "aria-label": phrase("play.slide_keys", { player: seat + 1 }) }, carIcon(seat));
  const track = html("div", { id: "slide", dir: "ltr", title: phrase("play.slide_keys", { player: seat + 1 }) }, car, html("span", {}, phrase("play.slide")));
  /** @type {PointerEvent | null} */
  let start = null;
  const length = () => track.clientWidth - car.offsetWidth;
  const driven = (/** @type {PointerEvent} */ { pointerId, clientX, clientY }) =>
    pointerId === start?.pointerId && Math.abs(clientY - start.clientY) < MOST_DRIFT_PIXELS ? Math.max(0, Math.min(clientX - start.clientX, length())) : 0;
  car.onpointerdown = (/** @type {PointerEvent} */ event) => car.setPointerCapture((start = event).pointerId);
  car.onpointermove = (/** @type {PointerEvent} */ event) => (car.style.translate = `${driven(event)}px`);
  car.onpointerup = (/** @type {PointerEvent} */ event) => driven(event) > FAR_ENOUGH * length() && sit();
  car.onlostpointercapture = () => {
    start = null;
    car.style.translate = "";
  };
  car.onmousedown = () => false; // or the browser would drag any selected text instead
  // Or Chrome would take a flick for a scroll, and the next tap as only stopping it.
  car.addEventListener("touchmove", (/** @type {TouchEvent} */ event) => event.preventDefault());
  track.onclick = () => car.animate({ translate: ["0", "40px", "0"] }, 400);
  return track;
}
