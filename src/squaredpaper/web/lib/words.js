// The catalogue of words, in the browser's language or the one that was chosen.

import { ask } from "./api.js";

/** @type {{language: string, languages: string[], words: Record<string, string>}} */
const catalogue = await ask("/api/words");

export const { language, languages } = catalogue;
document.documentElement.lang = language;

/**
 * The text for a key. One that depends on `count` has the forms `one` and `other`.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function t(key, values = {}) {
  const { words } = catalogue;
  const text = words[key] ?? words[`${key}.${values.count === 1 ? "one" : "other"}`];
  if (text === undefined) throw new Error(`the catalogue has no ${key}`);
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string[]} names */
export function listOf(names) {
  return names.reduce((list, name, index) =>
    index === names.length - 1 ? t("common.and", { list, name }) : `${list}, ${name}`,
  );
}
