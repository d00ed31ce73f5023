// The phrasebook's sentences, as `Phrasebook.for_page` gives them.

let phrasebook = { sentences: {} };
let plurals = new Intl.PluralRules("en");

export function phrase(key, slots = {}) {
  const wordings = phrasebook.sentences[key];
  const plural = typeof slots.count === "number" ? plurals.select(slots.count) : "other";
  return (wordings[slots.count] ?? wordings[plural] ?? wordings.other).replace(/\{(\w+)\}/g, (_, name) => slots[name]);
}

/** Also fills the page's fixed words: `data-say` names the text, `data-title` a tooltip, `data-label` a region. */
export function speak(words) {
  phrasebook = words;
  document.documentElement.lang = words.language;
  document.documentElement.dir = words.direction;
  plurals = new Intl.PluralRules([words.language.match(/^[a-z]+(-[a-z]{2}$)?/)[0], "en"]);
  for (const node of document.querySelectorAll("[data-say]")) node.textContent = phrase(node.dataset.say);
  for (const node of document.querySelectorAll("[data-title]")) node.title = phrase(node.dataset.title);
  for (const node of document.querySelectorAll("[data-label]")) node.setAttribute("aria-label", phrase(node.dataset.label));
}
