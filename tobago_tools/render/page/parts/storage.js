// @ts-check
// Small things that a page remembers. Where the browser refuses, they last as long as the page does.

/** @type {Map<string, string>} */
const unstored = new Map();

/** `sessionStorage` is a tab's own, and outlasts a reload. @typedef {"localStorage" | "sessionStorage"} Place */

/** @param {string} key @param {Place} place @returns {any} */
export function recall(key, place = "localStorage") {
  try {
    return JSON.parse(unstored.get(key) ?? window[place].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Whether it will outlast the page. @param {string} key @param {unknown} value @param {Place} place */
export function remember(key, value, place = "localStorage") {
  try {
    window[place].setItem(key, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, JSON.stringify(value));
    return false;
  }
}
