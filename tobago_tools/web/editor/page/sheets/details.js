// @ts-check
// The dialog "Story and rules". It edits a copy of the host's values, and sends what differs.

import { byId, html } from "../../../../render/page/parts/dom.js";
import { ask, settled, show } from "../server.js";
import { ownCards } from "./own-cards.js";
import { settingRow } from "./rules.js";
import { listLanguages, sheet } from "./sheet.js";

/** @typedef {Record<string, string>} Texts */

/** @type {Texts} */
const FORM_LABELS = { name: "Name", plural: "Plural", the: "With “the”", preposition: "Word for “in”", dative_plural: "Dative plural" };
const language = /** @type {HTMLSelectElement} */ (byId("writing-language"));
const { dialog, form, within, showFault, showTab } = sheet("details", (tab) => (byId("writing-in").hidden = tab === "rules"));
/** @type {any} */
let atFirst;
/** @type {any} */
let now;

/** A field that keeps `holder[key]` up to date. @param {string} tag @param {Texts} holder @param {string} key @param {object} more @param {Node[]} children */
function bound(tag, holder, key, more = {}, ...children) {
  const field = html(tag, { autocomplete: "off", dir: "auto", input: () => (holder[key] = field.value), ...more }, ...children);
  field.value = holder[key] ?? "";
  return field;
}

/** Where a language has no text, players read the first that has. @param {string} tag @param {Texts} texts @param {object} more */
const inLanguage = (tag, texts, more) => bound(tag, texts, language.value, { placeholder: Object.values(texts).find(Boolean) ?? "", ...more });

/** @param {string} label @param {Node} field */
const labelled = (label, field) => html("label", { class: "field" }, html("span", {}, label), field);

/** @param {string} name @param {Node[]} parts */
const fill = (name, ...parts) => within(`[data-page=${name}]`)[0].replaceChildren(...parts);

function showTexts() {
  const { about, house_rules: rules } = now;
  fill("about",
    labelled("Name", inLanguage("input", about.name, { maxlength: 120 })),
    labelled("Story", inLanguage("textarea", about.story, { rows: 7 })),
    labelled("Author", bound("input", about, "author")),
    labelled("Version", bound("input", about, "version", { placeholder: "such as 1.0; it tells two printings apart" })),
    labelled("Licence", bound("input", about, "licence", { placeholder: "what others may do with it, such as CC BY 4.0" })));
  const add = () => {
    rules.push({});
    showTexts();
    within("[data-page=house-rules] textarea").at(-1).focus();
  };
  fill("house-rules",
    html("p", {}, "Players read these in the kit and at the table, but bots and checks do not follow them. Empty one to take it out."),
    ...rules.map((/** @type {Texts} */ texts, /** @type {number} */ index) => labelled(`Rule ${index + 1}`, inLanguage("textarea", texts, { rows: 2 }))),
    html("button", { type: "button", click: add }, "Add a house rule"));
  fill("own-cards", ...ownCards(now, { bound, inLanguage, redraw: showTexts, showFault }));
  showNames();
}

function showNames() {
  const { articles = [], examples = {}, names = {} } = now.names[language.value] ?? {};
  const rows = Object.entries(names).map(([name, forms]) => html("fieldset", {}, html("legend", {}, name),
    html("label", {}, "Article", bound("select", forms, "article", {}, ...["", ...articles].map((article) => html("option", {}, article)))),
    ...Object.entries(examples).map(([key, example]) => html("label", {}, FORM_LABELS[key] ?? key, bound("input", forms, key, { placeholder: `as in: ${example}` })))));
  const about = rows.length ? "What cards and pages call your own terrains and landmarks. OK saves these at once, for every island in the folder."
    : "Once you have a terrain or a landmark of your own, you can translate its name here.";
  fill("names", html("p", {}, about), ...rows);
}

/** @param {Record<string, any>} before @param {Record<string, any>} after */
const differences = (before, after) => Object.fromEntries(Object.entries(after).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key])));

/** @param {any} details */
const rulesOf = ({ settings, house_rules }) => ({ ...Object.fromEntries(settings.map((/** @type {any} */ it) => [it.key, it.value])), house_rules });

function changes() {
  const names = Object.keys(differences(atFirst.names, now.names)).map((code) => [code, differences(atFirst.names[code].names, now.names[code].names)]);
  const cards = differences(atFirst, { treasures: now.treasures, titles: now.titles });
  return { ...cards, about: differences(atFirst.about, now.about), rules: differences(rulesOf(atFirst), rulesOf(now)), names: Object.fromEntries(names) };
}

byId("open-details").addEventListener("click", async () => {
  await settled();
  const details = await ask("details");
  if (!details) return;
  [atFirst, now] = [details, structuredClone(details)];
  const written = [now.about.name, now.about.story, ...now.house_rules, ...Object.values(now.titles)].flatMap(Object.keys);
  listLanguages(language, [...new Set([...Object.keys(now.names), ...written])]);
  fill("rules", ...now.settings.map(settingRow));
  showTexts();
  showFault("");
  showTab("about");
  dialog.showModal();
});
language.addEventListener("change", showTexts);
dialog.addEventListener("cancel", (event) => {
  if (JSON.stringify(now) !== JSON.stringify(atFirst) && !confirm("Throw away what you changed here?")) event.preventDefault();
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const answer = await ask("details", changes(), showFault);
  if (answer) dialog.close();
  show(answer, "details");
});
