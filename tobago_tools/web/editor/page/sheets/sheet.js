// @ts-check
// What the two large dialogs share: their tabs, their fault line, and languages by name.

import { byId, html, press } from "../../../../render/page/parts/dom.js";

const languageNames = new Intl.DisplayNames("en", { type: "language" });

/** @param {HTMLSelectElement} list @param {string[]} codes */
export function listLanguages(list, codes) {
  const chosen = list.value;
  list.replaceChildren(...codes.map((code) => html("option", { value: code }, nameOf(code))));
  if (codes.includes(chosen)) list.value = chosen;
}

/** @param {string} code */
function nameOf(code) {
  try {
    return languageNames.of(code);
  } catch {
    return code;
  }
}

/** @param {string} id @param {(tab: string) => void} onTab */
export function sheet(id, onTab) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  /** @param {string} selector */
  const within = (selector) => /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll(selector)]);
  /** @param {string} text */
  function showFault(text) {
    within(".fault")[0].textContent = text;
  }
  /** @param {string} tab */
  function showTab(tab) {
    for (const button of within("[data-tab]")) press(button, button.dataset.tab === tab);
    for (const page of within("[data-page]")) page.hidden = page.dataset.page !== tab;
    onTab(tab);
  }
  for (const button of within("[data-tab]")) button.addEventListener("click", () => showTab(button.dataset.tab));
  within("[data-close]")[0].addEventListener("click", () => dialog.close());
  return { dialog, form: dialog.querySelector("form"), within, showFault, showTab };
}
