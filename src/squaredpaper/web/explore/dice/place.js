// Step 6: the child puts the numbers on the board, likeliest first, and takes it to the maker.

import { boardPicture } from "../../draw/board.js";
import { placeOf } from "../../draw/grid.js";
import { patch } from "../../draw/picture.js";
import { playBoard } from "../../game/launch.js";
import { ask } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { playSurface } from "../surface.js";
import { findings, waitsFor } from "./findings.js";

/** By how many of a square's sides are outer ones. */
const ZONES = ["inside", "edge", "corner"];
const PIECES_IN_VIEW = 7;

/** @type {import("../lesson.js").Step["show"]} */
export async function place(scene, lesson) {
  const found = await findings();
  if (waitsFor(scene, lesson, found, { step: "share", why: t("dice.first.shares") })) return;
  const { placed, plan } = found;
  const { columns, pieces, outer_sides } = plan;
  const grid = { rows: plan.squares / columns, columns };
  const board = playSurface(grid, t("dice.place.board"), tap);
  const numberOn = (/** @type {number} */ square) => pieces[placed.indexOf(square)]?.number ?? null;
  const fits = (/** @type {number} */ square) =>
    !placed.includes(square) && outer_sides[square] === pieces[placed.length]?.outer_sides;

  /** @param {number} square */
  function tap(square) {
    if (placed.length === pieces.length) return;
    if (!fits(square)) return scene.tell(t("dice.place.wrong"), "warn");
    placed.push(square);
    return show();
  }

  /** @param {number} square */
  function nameOf(square) {
    const [row, column] = placeOf(grid, square).map((index) => index + 1);
    const holds = numberOn(square) ?? t(`dice.place.zone.${ZONES[outer_sides[square]]}`);
    return t("dice.place.square", { row, column, holds });
  }

  function show() {
    if (placed.length === pieces.length) return finish();
    const rows = upTo(grid.rows).map((row) =>
      upTo(columns).map((column) => numberOn(row * columns + column)),
    );
    const under = upTo(plan.squares).map(
      (square) => fits(square) && patch(grid, square, { class: "free" }, 12),
    );
    const [next, ...later] = pieces.slice(placed.length, placed.length + PIECES_IN_VIEW);
    const zone = ZONES[next.outer_sides];
    board.show(boardPicture({ board: rows }, { under }), nameOf);
    scene.tell(t(`dice.place.why.${zone}`));
    scene.set(
      h(
        "p",
        { class: "sum pieces", "aria-hidden": true },
        h("b", { class: "slot" }, next.number),
        later.map(({ number }) => h("span", {}, number)),
      ),
    );
    scene.askOn(t(`dice.place.question.${zone}`, next));
  }

  async function finish() {
    const file = await ask(`/api/explore/dice/${found.table.kind}/board`, { body: { placed } });
    const rows = file.board.map((/** @type {number[]} */ row) => row.join(", ")).join("; ");
    const picture = boardPicture(file, { label: t("dice.place.picture", { rows }) });
    const code = encodeURIComponent(file.code);
    scene.draw(h("div", { class: "square-figure" }, picture));
    scene.tell(t("dice.place.done"), "good");
    scene.set();
    scene.offer(
      button(t("dice.place.maker"), `/maker#code=${code}`, { icon: "pencil", kind: "primary" }),
      button(t("common.play"), () => playBoard(file), { icon: "play" }),
      button(t("common.print"), `/print#code=${code}`, { icon: "print" }),
      button(t("dice.roll.again"), again, { icon: "again", kind: "round" }),
    );
    scene.ask(t("dice.place.done_question"));
  }

  function again() {
    placed.length = 0;
    return lesson.again();
  }

  scene.draw(board.element);
  scene.offer(button(t("dice.place.rest"), finish, { icon: "fast" }));
  await show();
}
