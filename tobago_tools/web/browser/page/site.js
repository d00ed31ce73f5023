// @ts-check
// What the builder has written into the page, and what the page's address asks for.

import { byId } from "../../../render/page/parts/dom.js";

/**
 * @typedef {{ id: string, path: string, names: Record<string, string>, pictures: Record<string, string> }} Island
 * @typedef {object} Site
 * @property {string} root
 * @property {string} build changes with the program
 * @property {string} loader
 * @property {Record<string, { path: string, size: number }>} parts
 * @property {{ play: string[], edit: string[] }} needs
 * @property {Island[]} islands
 * @property {boolean} isWorkbench whether the islands are the bundled ones, and no pack
 * @property {Record<string, { source: string, front: string, offers: string[][], sentences: Record<string, string> }>} languages
 */

/** @type {Site} */
export const site = { ...JSON.parse(byId("site").textContent), root: new URL("..", location.href).href };

export const asked = new URLSearchParams(location.search);

const codes = Object.keys(site.languages);
const preferred = [asked.get("lang"), ...navigator.languages].flatMap((code) => (code ? [code.toLowerCase(), code.split("-")[0]] : []));
export const language = preferred.find((code) => codes.includes(code)) ?? codes[0];

/** @param {string} key @param {Record<string, unknown>} slots */
export const sentence = (key, slots = {}) => site.languages[language].sentences[key].replace(/\{(\w+)\}/g, (_, name) => String(slots[name]));

/** An island that the site does not have, or no longer has, gives way to its first. */
export const island = site.islands.find(({ id }) => id === asked.get("island")) ?? site.islands[0];
