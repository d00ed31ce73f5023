// @ts-check
// Small things that a page remembers. Where the browser refuses, they last as long as the page does.

/** @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Whether it will outlast the page. @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, JSON.stringify(value));
    return false;
  }
}
