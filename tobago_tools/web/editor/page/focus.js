// Rebuilding a part of the page without losing the keyboard's place in it.

import { all } from "../../../render/page/parts/dom.js";

/** After `rebuild`, the element with the same `data-id` as the focused one gets the focus. */
export function keepingFocus(rebuild) {
  const { id } = document.activeElement.dataset;
  const panel = document.activeElement.closest("section, aside");
  rebuild();
  if (id) all("[data-id]").find((node) => node.dataset.id === id && panel?.contains(node))?.focus({ preventScroll: true });
}
