// Step 6: the child puts the numbers on the board, likeliest first, and takes it to the maker.

/** @import {CodedBoard} from "../../lib/types.js" */
/** @import {Scene} from "../scene.js" */

import { boardPicture } from "../../draw/board.js";
import { placeOf } from "../../draw/grid.js";
import { patch } from "../../draw/picture.js";
import { playBoard } from "../../game/launch.js";
import { surface } from "../../game/surface.js";
import { addressOf } from "../../lib/address.js";
import { button } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { buildBoard } from "../../lib/host.js";
import { t } from "../../lib/words.js";

/** By how many of a square's sides are outer ones. */
const ZONES = ["inside", "edge", "corner"];
const PIECES_IN_VIEW = 7;

/** @type {import("./main.js").Step} */
export function place(lesson, { plan, table }) {
  /** @type {{placed: number[], board: CodedBoard | null}} the squares of the first pieces */
  const work = lesson.keep({ placed: [], board: null });
  const { columns, pieces, outer_sides } = plan;
  const grid = { rows: plan.squares / columns, columns };
  const numberOn = (/** @type {number} */ square) =>
    pieces[work.placed.indexOf(square)]?.number ?? null;
  const fits = (/** @type {number} */ square) =>
    !work.placed.includes(square) && outer_sides[square] === pieces[work.placed.length].outer_sides;
  return () => (work.board ? finished(work.board) : placing());

  /** @param {number} square */
  function onChoose(square) {
    if (!lesson.stage.check(fits(square), t("dice.place.wrong"))) return;
    if (work.placed.length === pieces.length - 1) return finish();
    work.placed.push(square);
  }

  async function finish() {
    work.board = await lesson.latest(buildBoard({ kind: table.kind, placed: work.placed }));
  }

  /** @param {number} square */
  function nameOf(square) {
    const [row, column] = placeOf(grid, square).map((index) => index + 1);
    const holds = numberOn(square) ?? t(`dice.place.zone.${ZONES[outer_sides[square]]}`);
    return t("dice.place.square", { row, column, holds });
  }

  /** @returns {Scene} */
  function placing() {
    const board = upTo(grid.rows).map((row) =>
      upTo(columns).map((column) => numberOn(row * columns + column)),
    );
    const squares = upTo(plan.squares);
    const under = squares.filter(fits).map((square) => patch(grid, square, { class: "free" }, 12));
    const [picture, names] = [boardPicture({ board }, { under }), squares.map(nameOf)];
    const label = t("dice.place.board");
    const [next, ...later] = pieces.slice(work.placed.length).slice(0, PIECES_IN_VIEW);
    const zone = ZONES[next.outer_sides];
    return {
      question: t(`dice.place.question.${zone}`, next),
      isRun: true,
      figure: h(
        "div",
        { class: "square-figure" },
        surface({ grid, label, picture, names, onChoose }),
      ),
      talk: t(`dice.place.why.${zone}`),
      work: h(
        "p",
        { class: "sum pieces", "aria-hidden": true },
        h("b", { class: "slot" }, next.number),
        later.map(({ number }) => h("span", {}, number)),
      ),
      buttons: button(t("dice.place.rest"), finish, { icon: "fast" }),
    };
  }

  /** @param {CodedBoard} file @returns {Scene} */
  function finished(file) {
    const rows = file.board.map((row) => row.join(", ")).join("; ");
    const picture = boardPicture(file, { label: t("dice.place.picture", { rows }) });
    const link = { code: file.code };
    const again = () => Object.assign(work, { placed: [], board: null });
    return {
      question: t("dice.place.done_question"),
      figure: h("div", { class: "square-figure" }, picture),
      talk: t("dice.place.done"),
      mood: "good",
      buttons: [
        button(t("dice.place.maker"), addressOf("maker", link), {
          icon: "pencil",
          kind: "primary",
        }),
        button(t("common.play"), () => playBoard(lesson.visit, file), { icon: "play" }),
        button(t("common.print"), addressOf("print", link), { icon: "print" }),
        button(t("dice.roll.again"), again, { icon: "again", kind: "round" }),
      ],
    };
  }
}
