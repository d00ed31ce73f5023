// @ts-check
// The markers of the four treasure maps, as the table and the editor's clue bench draw them.

import { svg } from "./dom.js";

// Each map has a shape and a corner of the hex to itself, so that its colour is never needed.
export const MARKERS = {
  white: { corner: [-15, -10], outline: "M-5.5-5.5h11v11h-11Z" },
  black: { corner: [15, -10], outline: "M-6.2 0a6.2 6.2 0 1 0 12.4 0a6.2 6.2 0 1 0-12.4 0Z" },
  brown: { corner: [-15, 9], outline: "M0-7.5 7.5 5.5h-15Z" },
  grey: { corner: [15, 9], outline: "M0-7.5 7.5 0 0 7.5-7.5 0Z" },
};

/** @param {keyof typeof MARKERS} colour @param {object} place */
export const markerShape = (colour, place, look = "") =>
  svg("path", { class: `marker ${colour} ${look}`, d: MARKERS[colour].outline, ...place });

/** A piece small enough to stand in a line of text. @param {SVGElement} shape */
export const inline = (shape, radius = 12) =>
  svg("svg", { class: "piece", viewBox: [-radius, -radius, 2 * radius, 2 * radius].join(" "), "aria-hidden": "true" }, shape);

/** @param {keyof typeof MARKERS} colour */
export const markerIcon = (colour) => inline(markerShape(colour, {}), 9);
