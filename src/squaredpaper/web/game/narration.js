// Rolls and moves in words, for a screen reader and for reading aloud.

import { t } from "../lib/words.js";

/** @typedef {import("./view.js").View} View */

/** @type {Record<string, string>} */
const SIGNS = { "+": "plus", "−": "minus", "×": "times" };

/**
 * @param {import("./view.js").Fact} fact
 * @param {number | null | undefined} answer
 */
export function tellSum([left, sign, right], answer) {
  const sum = t(`play.tell.${SIGNS[sign]}`, { left, right });
  return t(typeof answer === "number" ? "play.tell.is" : "play.tell.what_is", { sum, answer });
}

/** @param {import("./view.js").SquaresView} view */
export function tellQuestion({ question, roll }) {
  if (!question || !roll) return "";
  return question.fact
    ? tellSum(question.fact, question.number)
    : t("play.tell.rolled", { face: roll[0] });
}

/**
 * @param {import("./view.js").Move} move
 * @param {{name: string}[]} players
 */
export function tellMove({ type, seat, roll, fact, number, draw, coloured }, players) {
  const { name } = players[seat];
  if (type === "start") return t("play.tell.start", { name, face: roll?.[0] });
  if (type === "pass") return t("play.tell.pass", { name, number });
  if (!draw)
    return [fact && tellSum(fact, number), t("play.tell.mark", { name, number })].join(" ").trim();
  const place = t("rule.square", { row: draw[0] + 1, column: draw[1] + 1 });
  const drew = t("play.tell.draw", { name, side: t(`rule.side.${draw[2]}`), place });
  return coloured?.length ? `${drew} ${t("play.tell.coloured", { count: coloured.length })}` : drew;
}

/**
 * What has happened between two views, and whose turn that makes it.
 * @param {View} view
 * @param {View | null} before
 */
export function tellChange(view, before) {
  const { last, actor, players } = view;
  const hasMoved = last && before && JSON.stringify(last) !== JSON.stringify(before.last);
  const isNewTurn = actor !== null && actor !== before?.actor && view.mine.includes(actor);
  return [hasMoved ? tellMove(last, players) : "", isNewTurn ? `${players[actor].name}.` : ""];
}
