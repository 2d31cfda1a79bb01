// The choices that are offered both before a game and during it.

import { PAPER_RULES } from "../lib/constants.js";
import { toggle } from "../lib/controls.js";
import { t } from "../lib/words.js";

/** @param {boolean} isOn @param {(isOn: boolean) => void} onChange */
export function realDiceSwitch(isOn, onChange) {
  return toggle(t("play.real.name"), isOn, onChange, t("play.real.detail"));
}

/** @typedef {{lucky_dice: boolean, lucky_when_needed: boolean}} Luck */

/** @param {Luck} luck */
export function isPaperRules({ lucky_dice, lucky_when_needed }) {
  return !lucky_dice && !lucky_when_needed;
}

/**
 * With neither switch on, the dice turn lucky when that is needed.
 * @param {Luck} luck
 * @param {(luck: Partial<Luck>) => unknown} onChange
 */
export function luckSwitches(luck, onChange) {
  const lucky = (/** @type {boolean} */ isOn) =>
    onChange({ lucky_dice: isOn, lucky_when_needed: true });
  const paper = (/** @type {boolean} */ isOn) => (isOn ? onChange(PAPER_RULES) : lucky(false));
  return [
    toggle(t("play.lucky.name"), luck.lucky_dice, lucky, t("play.lucky.detail")),
    toggle(t("pace.paper.name"), isPaperRules(luck), paper, t("pace.paper.detail")),
  ];
}

/** @param {boolean} isOn @param {(isOn: boolean) => void} onChange */
export function computersSumsSwitch(isOn, onChange) {
  return toggle(t("pace.sums.name"), isOn, onChange, t("pace.sums.detail"));
}

/** @returns {[string, string][]} */
export function helpLevels() {
  return ["always", "ask", "never"].map((level) => [level, t(`help.level.${level}`)]);
}
