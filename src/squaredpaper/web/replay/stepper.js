// A game, move by move.

import { boardPicture } from "../draw/board.js";
import { chartPicture } from "../draw/chart.js";
import { resultOf } from "../game/ending.js";
import { tellMove } from "../game/narration.js";
import { scoreboard } from "../game/scoreboard.js";
import { lastLine } from "../game/squares/board.js";
import { kindOf } from "../game/view.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/**
 * @typedef {import("../game/view.js").Move} Move
 * @typedef {import("../game/view.js").View} View
 */

/**
 * @param {View} end the view after the last move
 * @param {Move[]} moves
 * @param {import("../lib/dom.js").Child} more
 */
export function stepper(end, moves, more) {
  const [picture, scores] = [h("div", { class: "replay-picture" }), h("div")];
  const told = h("div", { class: "replay-words stack", role: "status" });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: moves.length,
    "aria-label": t("replay.move"),
  });
  slider.addEventListener("input", () => show(slider.valueAsNumber));

  /** @param {number} wanted how many moves have been made */
  function show(wanted) {
    const count = Math.max(0, Math.min(wanted, moves.length));
    const [made, move] = [moves.slice(0, count), moves[count - 1]];
    const label = t("replay.position", { number: count, total: moves.length });
    const now = end.game === "squares" ? squaresAfter(end, made, label) : null;
    slider.value = String(count);
    fill(
      picture,
      end.game === "euclid"
        ? chartPicture({ ...end, marks: end.marks.slice(0, count) }, { label })
        : now?.picture,
    );
    fill(
      scores,
      scoreboard({ players: end.players, actor: move?.seat ?? null, scores: now?.scores }),
    );
    fill(
      told,
      h("p", { class: "soft" }, label),
      move?.roll &&
        move.fact &&
        h("p", { class: "equation" }, `${move.fact.join(" ")} = ${move.number}`),
      move && h("p", {}, tellMove(move, end.players)),
      count === moves.length &&
        end.phase === "finished" &&
        h("p", { class: "note" }, resultOf(end)),
    );
  }

  const step = (/** @type {number} */ by) => () => show(slider.valueAsNumber + by);
  const controls = h(
    "div",
    { class: "replay-controls" },
    button(t("common.back"), step(-1), { icon: "back", kind: "round" }),
    slider,
    button(t("common.next"), step(1), { icon: "next", kind: "round primary" }),
  );
  show(0);
  const side = h(
    "div",
    { class: "card stack" },
    h("h2", {}, t(`kind.${kindOf(end)}.title`)),
    scores,
    controls,
    told,
    more,
  );
  return h("div", { class: "replay" }, picture, side);
}

/**
 * @param {import("../game/view.js").SquaresView} end
 * @param {Move[]} moves
 * @param {string} label
 */
function squaresAfter({ board, players, sides: allSides }, moves, label) {
  /** @type {(number | null)[][]} */
  const [sides, owners] = [allSides.map(() => null), board.flat().map(() => null)];
  for (const { seat, side, coloured = [] } of moves) {
    if (side !== undefined) sides[side] = seat;
    for (const square of coloured) owners[square] = seat;
  }
  const position = { board, players, sides, owners: [owners] };
  const last = moves[moves.length - 1];
  const over = last?.side !== undefined && lastLine(position, last.side, last.seat, false);
  const scores = players.map((_, seat) => owners.filter((owner) => owner === seat).length);
  return { picture: boardPicture(position, { label, over }), scores };
}
