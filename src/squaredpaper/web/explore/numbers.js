// Numbers as the reader's language writes them.

import { language } from "../lib/words.js";

/** @param {number} number */
export function written(number) {
  // The Spanish of the catalogue is Latin-American, which writes a decimal point.
  return number.toLocaleString(language === "es" ? "es-419" : language);
}
