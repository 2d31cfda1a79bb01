// Own numbers on the board: a clear sheet for each child at this screen, laid over the shared grid.
// A change of turn draws no number. It only fades one sheet out and the next one in.

/** @import {SquaresGameView as View} from "../../lib/types.js" */

import { numberSize } from "../../draw/board.js";
import { gridOf, UNIT } from "../../draw/grid.js";
import { emblem } from "../../draw/looks.js";
import { MARGIN, numberIn } from "../../draw/picture.js";
import { classes, h, memo, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { numbersHere } from "../view.js";

/** @param {View} view */
export function ownSheets(view) {
  const { seats, shown } = numbersHere(view);
  const coloured = String(view.owners);
  return seats.map((seat, at) => {
    const { name, look } = view.players[seat];
    const kind = classes(`own-sheet look-${look}`, seat === shown && !view.over && "shown");
    return h(
      "div",
      { key: `sheet ${seat}`, class: kind, "aria-hidden": true },
      memo([coloured, name, at, seats.length], () => [
        h(
          "p",
          {
            class: "own-tab",
            style: { "--along": seats.length > 1 ? at / (seats.length - 1) : 0 },
          },
          emblem(look),
          h("bdi", {}, t("own.numbers_of", { name })),
        ),
        openNumbers(view.boards?.[seat].board ?? view.board, view.owners.flat()),
      ]),
    );
  });
}

/**
 * A coloured square belongs to the shared picture, so it holds still when the numbers change.
 * @param {View["board"]} board
 * @param {(number | null)[]} owners
 */
function openNumbers(board, owners) {
  const [grid, cells] = [gridOf(board), board.flat()];
  const [width, height] = [grid.columns, grid.rows].map((count) => count * UNIT + 2 * MARGIN);
  const size = numberSize(cells);
  return svg(
    "svg",
    { class: "picture", viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}` },
    cells.map(
      (cell, square) =>
        cell !== null && owners[square] === null && numberIn(grid, square, cell, "number", size),
    ),
  );
}
