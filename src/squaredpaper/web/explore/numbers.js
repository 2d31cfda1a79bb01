// Numbers as the reader's language writes them.

import { language } from "../lib/words.js";

/** The Spanish of the catalogue is Latin-American, which writes a decimal point. */
const format = new Intl.NumberFormat(language === "es" ? "es-419" : language);

/** @param {number} number */
export function written(number) {
  return format.format(number);
}
