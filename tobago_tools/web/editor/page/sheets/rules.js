// @ts-check
// One line of the Rules tab for each setting. Its kind of field follows from its usual value.

import { html } from "../../../../render/page/parts/dom.js";

/** @typedef {{key: string, label: string, value: any, usual: any}} Setting */
/** @typedef {{write: (value: any) => string, read: (text: string) => any, hint: string}} Notation */

/** What is typed wrongly goes to the host as it is, which says what is wrong. @param {string} text */
const items = (text) => text.split(/[,;]/).map((item) => item.trim()).filter(Boolean);

/** @type {Notation} */
const BY_SEAT = { write: (numbers) => numbers.join(", "), read: items, hint: "such as 0, 0, 1, 1" };
/** @type {Notation} */
const GOLD = {
  write: (copies) => Object.entries(copies).map(([value, count]) => `${count} × ${value}`).join(", "),
  read: (text) => items(text).reduce((/** @type {Record<string, number | string>} */ copies, item) => {
    const [, count = 1, value = item] = item.match(/^(\d+)\s*[x×*]\s*(\d+)$/i) ?? [];
    return { ...copies, [value]: Number(copies[value] ?? 0) + Number(count) };
  }, {}),
  hint: "such as 10 × 2, 9 × 3",
};

/** @param {Setting} setting */
export function settingRow(setting) {
  const { key, label, value, usual } = setting;
  const notation = Array.isArray(usual) ? BY_SEAT : typeof usual === "object" ? GOLD : null;
  const isSwitch = typeof usual === "boolean";
  const field = html("input", notation ? { placeholder: notation.hint, size: 30 } : { type: isSwitch ? "checkbox" : "number" });
  field.name = key;
  if (isSwitch) field.checked = value;
  else field.value = notation ? notation.write(value) : value;
  const usually = isSwitch ? (usual ? "yes" : "no") : (notation?.write(usual) ?? String(usual)) || "none";
  const row = html("label", { class: "setting" }, html("span", {}, label, html("small", {}, `Usually ${usually}`)), field);
  const mark = () => row.classList.toggle("unusual", isSwitch ? field.checked !== usual : (field.value || "none") !== usually);
  field.addEventListener("input", () => {
    setting.value = isSwitch ? field.checked : (notation?.read(field.value) ?? field.value);
    mark();
  });
  mark();
  return row;
}
