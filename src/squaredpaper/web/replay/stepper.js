// A game, move by move.

/** @import {Move, Replay, SquaresView} from "../lib/types.js" */

import { boardPicture } from "../draw/board.js";
import { chartPicture } from "../draw/chart.js";
import { diePicture } from "../draw/dice.js";
import { resultOf } from "../game/ending.js";
import { tellMove } from "../game/narration.js";
import { scoreboard } from "../game/scoreboard.js";
import { lastLine } from "../game/squares/board.js";
import { titleOf } from "../game/view.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/**
 * @param {Replay} game
 * @param {{moves: number}} place how many moves are shown, which the controls change
 * @param {import("../lib/dom.js").Child} more
 */
export function stepper({ view: end, moves }, place, more) {
  const made = moves.slice(0, place.moves);
  const [count, move] = [made.length, made.at(-1)];
  const label = t("replay.position", { number: count, total: moves.length });
  const { picture, scores } =
    end.game === "squares"
      ? squaresAfter(end, made, label)
      : { picture: chartPicture({ ...end, marks: end.marks.slice(0, count) }, { label }) };

  /** @param {number} wanted */
  const show = (wanted) => {
    place.moves = Math.max(0, Math.min(wanted, moves.length));
  };
  /** @param {Event & {target: HTMLInputElement}} event */
  const oninput = ({ target }) => show(target.valueAsNumber);
  const slider = { type: "range", min: 0, max: moves.length, value: count, oninput };
  const controls = h(
    "div",
    { class: "replay-controls" },
    button(t("common.back"), () => show(count - 1), { icon: "back", kind: "round" }),
    h("input", { ...slider, "aria-label": t("replay.move") }),
    button(t("common.next"), () => show(count + 1), { icon: "next", kind: "round primary" }),
  );
  const isOver = count === moves.length && end.phase === "finished";
  const told = h(
    "div",
    { class: "replay-words stack", role: "status" },
    h("p", { class: "soft" }, label),
    move && [rolled(move, end), h("p", {}, tellMove(move, end.players))],
    isOver && h("p", { class: "note" }, resultOf(end)),
  );
  const side = h(
    "div",
    { class: "card stack" },
    h("h2", {}, titleOf(end)),
    h("div", {}, scoreboard({ players: end.players, actor: move?.seat ?? null, scores })),
    controls,
    told,
    more,
  );
  return h("div", { class: "replay" }, h("div", { class: "replay-picture" }, picture), side);
}

/** The dice of a move, with their sum if they make one. @param {Move} move @param {Replay["view"]} end */
function rolled(move, end) {
  if (end.game !== "squares" || move.type === "mark" || !move.roll) return null;
  const isStart = move.type === "start";
  const dice = isStart ? [6] : (end.boards?.[move.seat] ?? end).dice;
  const faces = move.roll.map((face, at) => diePicture(face, dice[at], String(face)));
  const sum = !isStart && move.fact && `${move.fact.join(" ")} = ${move.number}`;
  return h(
    "div",
    { class: "row" },
    h("div", { class: "dice" }, faces),
    sum && h("p", { class: "equation" }, sum),
  );
}

/** @param {SquaresView} end @param {Move[]} moves @param {string} label */
function squaresAfter({ board: shared, boards, players, sides: allSides }, moves, label) {
  /** @type {(number | null)[][]} */
  const [sides, owners] = [allSides.map(() => null), shared.flat().map(() => null)];
  for (const move of moves) {
    if (move.type !== "draw") continue;
    sides[move.side] = move.seat;
    for (const square of move.coloured) owners[square] = move.seat;
  }
  const last = moves.at(-1);
  // With own numbers, a coloured square keeps its owner's, and the rest show the mover's.
  const board = shared.map((cells, row) =>
    cells.map((cell, column) => {
      const seat = owners[row * cells.length + column] ?? last?.seat ?? 0;
      return boards ? boards[seat].board[row][column] : cell;
    }),
  );
  const position = { board, players, sides, owners: [owners] };
  const over = last?.type === "draw" && lastLine(position, last.side, last.seat, false);
  const scores = players.map((_, seat) => owners.filter((owner) => owner === seat).length);
  return { picture: boardPicture(position, { label, over }), scores };
}
