// Hints, which come one at a time and only when asked for.

import { button } from "../../lib/controls.js";
import { t } from "../../lib/words.js";

export function countHints() {
  return [t("euclid.hint.smallest"), t("euclid.hint.steps"), t("euclid.hint.compare")];
}

/**
 * A button for the next hint, or null when all have been given.
 * @param {string[]} hints
 * @param {number} given
 * @param {(given: number) => void} onHint
 */
export function hintButton(hints, given, onHint) {
  if (given >= hints.length) return null;
  const label = t(given ? "explore.another_hint" : "explore.hint");
  return button(label, () => onHint(given + 1), { icon: "bulb" });
}
