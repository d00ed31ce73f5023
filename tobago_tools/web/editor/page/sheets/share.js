// @ts-check
// The dialog "Print and share": the kit, puzzles, and files for other programs.

import { byId, counted, html, icon, press } from "../../../../render/page/parts/dom.js";
import { ask, settled, show } from "../server.js";
import { askSlowly } from "../waiting.js";
import { listLanguages, sheet } from "./sheet.js";

/** @typedef {{what?: string, pages?: number, previews?: string[], notes: string[]}} Made */

/** @type {Record<string, string>} */
const DOING = { kit: "Drawing the kit", puzzles: "Making puzzles", booklet: "Drawing the puzzles", renew: "Renewing the puzzles", export: "Writing", delete: "Deleting" };
/** @type {Record<string, object>} */
const SPECIAL_SETS = { child: { levels: ["easy"], spaces: 20 }, lying: { levels: [], lies: 1 } };
const forget = () => {
  byId("made").replaceChildren();
  showFault("");
};
const { dialog, form, within, showFault, showTab } = sheet("share", forget);
const footer = byId("waiting").parentElement;
let working = false;

/** @param {string} what @param {string} [which] */
async function make(what, which) {
  if (working || !form.reportValidity()) return;
  const { levels, ...fields } = Object.fromEntries(new FormData(form));
  const set = SPECIAL_SETS[String(levels)] ?? { levels: String(levels).split(" ") };
  working = true;
  forget();
  const answer = await askSlowly("share", { ...fields, ...set, make: what, which }, { doing: DOING[what], quietMs: 0, refused: showFault });
  show(answer, "share");
  await showLists();
  working = false;
  if (answer) showMade(answer.made);
}

/** @param {string} href @param {string} text @param {object} more */
const link = (href, text, more = { download: "" }) => html("a", { href, ...more }, text);

/** @param {Made} made */
function showMade({ what, pages, previews = [], notes }) {
  const links = what ? [link(`${what}.pdf`, `Download the ${what} (${counted(pages, "page")})`)] : [];
  if (what === "booklet") links.unshift(link("try-puzzles", "Try the puzzles", { target: "_blank" }), link("puzzles.html", "Download them as a page to send"));
  /** @param {string} drawing @param {number} index */
  const preview = (drawing, index) => {
    const button = html("button", { type: "button", "aria-label": `Page ${index + 1}`, click: () => press(button, button.getAttribute("aria-pressed") !== "true") }, icon(drawing));
    return button;
  };
  const advice = what === "kit" ? ["Print it at 100%, not “fit to page”."] : [];
  byId("made").replaceChildren(
    html("div", { class: "choices" }, ...links),
    ...[...advice, ...notes].map((note) => html("p", {}, note)),
    html("div", { id: "previews" }, ...previews.map(preview)));
  byId("made").firstElementChild.scrollIntoView({ block: "center" });
}

/** @param {string} text @param {() => unknown} click */
const button = (text, click) => html("button", { type: "button", click }, text);

/** @param {{name: string, about: string, stale: string}} set */
const setRow = ({ name, about, stale }) => html("li", {},
  html("span", {}, html("b", {}, about), " ", html("small", {}, name), stale && html("em", {}, `Out of date: ${stale}.`)),
  stale && button("Save, and renew", () => make("renew", name)),
  button("Try and print", () => make("booklet", name)),
  button("Delete", () => confirm(`Delete the puzzles in ${name} for good?`) && make("delete", name)));

async function showLists() {
  const lists = await ask("sharing", undefined, showFault);
  if (!lists) return;
  listLanguages(/** @type {HTMLSelectElement} */ (form.elements.namedItem("language")), lists.languages);
  byId("puzzle-sets").replaceChildren(...lists.sets.map(setRow));
  byId("exports").replaceChildren(...lists.exports.map((/** @type {string} */ name) => button(name, () => make("export", name))));
  within("[data-tab=exports]")[0].hidden = !lists.exports.length;
}

byId("open-share").addEventListener("click", async () => {
  await settled();
  showTab(within("[data-tab]")[0].dataset.tab);
  await showLists();
  // The footer is out of reach behind the dialog, and has the button that cancels.
  within(".answers")[0].prepend(byId("waiting"));
  dialog.showModal();
});
dialog.addEventListener("close", () => footer.insertBefore(byId("waiting"), byId("where")));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("change", forget);
for (const maker of within("[data-make]")) maker.addEventListener("click", () => make(maker.dataset.make));
