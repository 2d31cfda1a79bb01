// One group's choices: the game, its board and the help.

import { ask } from "../../lib/api.js";
import { button, dropDown, field, toggle } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { gameChoices, kindNamed, rangeChoices } from "../../lib/kinds.js";
import { TABLE_LENGTH, tablesPicker } from "../../lib/tables.js";
import { t } from "../../lib/words.js";
import { redrawn } from "../redraw.js";
import { HELP_LEVELS } from "./desk.js";

/**
 * @typedef {import("./desk.js").Group} Group
 * @typedef {(changes: Partial<Group>) => void} Change
 * @typedef {{size: number, minutes: number}} Timed
 */

const SIZES = upTo(8).map((index) => index + 3);
const CHART_TOPS = [20, 30, 50, 100, 120, 200];
const USUAL_CHART_TOP = 100;

/**
 * @param {Group} first
 * @param {(wanted: Group) => Promise<Group>} save gives the group as it then stands
 */
export function groupChoices(first, save) {
  let group = first;
  let showsMore = false;
  /** @type {Timed[]} */
  let times = [];
  const [usual, more] = [h("div", { class: "game-choices" }), h("div", { class: "stack tight" })];
  const unfold = button(t("common.more"), () => fold(!showsMore), { kind: "quiet" });
  const showUsual = redrawn(usual, () => [
    field(t("teach.plan.game"), gameList(group, change)),
    group.game === "euclid" ? chartField(group, change) : boardFields(group, times, change),
    field(t("teach.plan.help"), helpList(group, change)),
    unfold,
  ]);
  const showMore = redrawn(more, () => moreChoices(group, change));

  /** @param {boolean} isOpen */
  function fold(isOpen) {
    [showsMore, more.hidden] = [isOpen, !isOpen];
    unfold.setAttribute("aria-expanded", String(isOpen));
  }

  function draw() {
    showUsual([group, times]);
    showMore(group);
  }

  /** @type {Change} */
  async function change(changes) {
    const wanted = { ...group, ...changes };
    group = wanted;
    draw();
    const saved = await save(wanted);
    if (group !== wanted) return;
    group = saved;
    draw();
    time();
  }

  async function time() {
    const { game: kind, dice, top, code } = group;
    if (kind === "euclid" || code) return;
    const { chosen } = rangesOf(group);
    // What is not on offer is a times table, whose ten-sided die is played lucky.
    const body = { kind, dice, top, lucky_dice: "lucky_dice" in chosen ? chosen.lucky_dice : true };
    const found = await ask("/api/boards/times", { body }).catch(() => null);
    if (kind !== group.game || dice !== group.dice) return;
    times = found?.sizes ?? [];
    // Redrawing would shut a list that the teacher has just opened.
    for (const [index, option] of [...usual.querySelectorAll(".sizes option")].entries()) {
      option.textContent = sizeLabel(SIZES[index], times);
    }
  }

  fold(false);
  draw();
  time();
  return h("div", { class: "stack tight" }, usual, more);
}

/**
 * @param {Group} group
 * @param {Change} change
 */
function gameList(group, change) {
  /** @type {[string, string][]} */
  const games = [...gameChoices(), ["euclid", t("kind.euclid.name")]];
  return dropDown(games, group.game, (game) => change({ game, dice: null, top: null, code: null }));
}

/**
 * @param {Group} group
 * @param {Change} change
 */
function helpList(group, change) {
  /** @type {[string, string][]} */
  const levels = HELP_LEVELS.map((level) => [level, t(`teach.help.${level}`)]);
  return dropDown(levels, group.help, (help) => change({ help }));
}

/**
 * @param {Group} group
 * @param {Change} change
 */
function chartField(group, change) {
  /** @type {[number, string][]} */
  const tops = CHART_TOPS.map((top) => [top, t("teach.plan.chart_to", { top })]);
  const list = dropDown(tops, group.top ?? USUAL_CHART_TOP, (top) => change({ top }));
  return field(t("teach.plan.chart"), list);
}

/**
 * @param {number} size
 * @param {Timed[]} times
 */
function sizeLabel(size, times) {
  const timed = times.find((other) => other.size === size);
  return timed ? t("teach.plan.timed_size", timed) : t("teach.plan.size", { size });
}

/**
 * @param {Group} group
 * @param {Timed[]} times
 * @param {Change} change
 */
function boardFields(group, times, change) {
  /** @type {[number, string][]} */
  const sizes = SIZES.map((size) => [size, sizeLabel(size, group.code ? [] : times)]);
  if (group.code) sizes.push([0, t("teach.plan.own_board")]);
  const choose = (/** @type {number} */ size) => size && change({ size, code: null });
  const list = dropDown(sizes, group.code ? 0 : group.size, choose, { class: "sizes" });
  return [field(t("teach.plan.board"), list), !group.code && numbersField(group, change)];
}

/** @param {Group} group */
function rangesOf({ game, dice, top }) {
  const kind = kindNamed(game);
  return rangeChoices(kind, { dice: dice ?? kind.choices[0].dice, top });
}

/**
 * @param {Group} group
 * @param {Change} change
 */
function numbersField(group, change) {
  const { options, chosen } = rangesOf(group);
  if (options.length < 2) return null;
  const list = dropDown(options, chosen, ({ dice, top }) => change({ dice, top }));
  return field(t("teach.plan.numbers"), list);
}

/**
 * @param {Group} group
 * @param {Change} change
 */
function moreChoices(group, change) {
  if (group.game === "euclid") {
    return toggle(t("teach.plan.predict"), group.predict, (predict) => change({ predict }));
  }
  const code = h("input", { value: group.code, spellcheck: "false", autocomplete: "off" });
  code.addEventListener("change", () => change({ code: code.value.trim() || null }));
  const hasTables = !group.code && kindNamed(group.game).tables;
  return [hasTables && tablesField(group, change), field(t("teach.plan.code"), code)];
}

/**
 * @param {Group} group
 * @param {Change} change
 */
function tablesField({ dice }, change) {
  const picker = tablesPicker(t("teach.plan.tables"), (spinner) =>
    change({ dice: spinner && [spinner, TABLE_LENGTH], top: null }),
  );
  picker.show(dice?.[0]);
  return picker.element;
}
