// What this browser remembers. Where storage is blocked, it lasts as long as the page.

let prefix = "squaredpaper.";

/** @typedef {"localStorage" | "sessionStorage"} Where the second is one tab's own */

/** @type {Map<string, unknown>} */
const unstored = new Map();

/** @param {string} name tells this site's keys from those of others on the same origin */
export function rememberUnder(name) {
  prefix = `${name} `;
}

/** All that outlasts the tab, each value as JSON. */
export function allRemembered() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return Object.fromEntries(ours.map(([key, value]) => [key.slice(prefix.length), value]));
  } catch {
    return {};
  }
}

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
    return JSON.parse(window[where].getItem(prefix + key) ?? "null") ?? otherwise;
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
    if (value === null) window[where].removeItem(prefix + key);
    else window[where].setItem(prefix + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}
