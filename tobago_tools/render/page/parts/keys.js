// @ts-check
// Which shortcut a key press means, on any keyboard.

/** The key in lower case. Where a keyboard has no Latin letter or no plain digit, its place counts.
 * @param {KeyboardEvent} event */
export function shortcutOf({ key, code, shiftKey }) {
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  const isForeign = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key);
  if (isForeign && code === "Period") return ".";
  if (isForeign && letter) return letter.toLowerCase();
  // Some of those keyboards have a zoom key among the digits.
  if (digit && !shiftKey && key !== "+" && key !== "-") return digit;
  return key.toLowerCase();
}
