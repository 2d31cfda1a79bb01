// The choices that are offered both before a game and during it.

import { toggle } from "../lib/controls.js";
import { t } from "../lib/words.js";

/** @param {boolean} isOn @param {(isOn: boolean) => void} onChange */
export function realDiceSwitch(isOn, onChange) {
  return toggle(t("play.real.name"), isOn, onChange, t("play.real.detail"));
}

/** @param {boolean} isOn @param {(isOn: boolean) => void} onChange */
export function luckyDiceSwitch(isOn, onChange) {
  return toggle(t("play.lucky.name"), isOn, onChange, t("play.lucky.detail"));
}

/** @returns {[string, string][]} */
export function helpLevels() {
  return ["always", "ask", "never"].map((level) => [level, t(`help.level.${level}`)]);
}
