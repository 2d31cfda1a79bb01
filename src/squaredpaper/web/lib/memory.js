// What this browser remembers. Where storage is blocked, it lasts as long as the page.

const PREFIX = "squaredpaper.";

/** @typedef {"localStorage" | "sessionStorage"} Where the second is one tab's own */

/** @type {Map<string, unknown>} */
const unstored = new Map();

/**
 * @template Value
 * @param {string} key
 * @param {Value} otherwise
 * @param {Where} [where]
 * @returns {Value}
 */
export function recall(key, otherwise, where = "localStorage") {
  if (unstored.has(key)) return /** @type {Value} */ (unstored.get(key) ?? otherwise);
  try {
    return JSON.parse(window[where].getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null forgets the key
 * @param {Where} [where]
 */
export function remember(key, value, where = "localStorage") {
  try {
    if (value === null) window[where].removeItem(PREFIX + key);
    else window[where].setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}
