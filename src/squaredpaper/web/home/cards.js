// A card for each game: its picture, its name and its age.

import { boardPicture } from "../draw/board.js";
import { diePicture } from "../draw/dice.js";
import { emblemAt } from "../draw/looks.js";
import { centreOf, numberIn, patch, sheetOfSquares } from "../draw/picture.js";
import { exampleOf, exampleSides } from "../game/examples.js";
import { button } from "../lib/controls.js";
import { h, svg, upTo } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { startEuclid, startSquares } from "./start.js";

/** @typedef {import("../lib/kinds.js").Kind} Kind */

const LARGE = ["addition", "multiplication"];
const EUCLID_AGE = 7;

/** @param {Kind[]} kinds */
export function gameCards(kinds) {
  const large = kinds.filter(({ name }) => LARGE.includes(name));
  const small = kinds.filter((kind) => !large.includes(kind)).sort((a, b) => a.age - b.age);
  const euclid = card("euclid", t("kind.euclid.title"), EUCLID_AGE, euclidPicture(), 2, {
    play: () => startEuclid(),
    more: async () => (await import("./setup.js")).setUpEuclid(),
  });
  return [
    h(
      "ul",
      { class: "games large-games" },
      large.map((kind, at) => squaresCard(kind, "title", at)),
      euclid,
    ),
    h(
      "ul",
      { class: "games" },
      small.map((kind, at) => squaresCard(kind, "name", (at + 3) % 8)),
    ),
  ];
}

/** @param {Kind} kind @param {"title" | "name"} words @param {number} look */
function squaresCard(kind, words, look) {
  const { name, age } = kind;
  return card(name, t(`kind.${name}.${words}`), age, squaresPicture(name, look), look, {
    play: () => startSquares(name),
    more: async () => (await import("./setup.js")).setUpSquares(kind),
  });
}

/**
 * @param {string} name
 * @param {string} title
 * @param {number} age
 * @param {import("../lib/dom.js").Child} picture
 * @param {number} look
 * @param {{play: () => void, more: () => void}} actions
 */
function card(name, title, age, picture, look, { play, more }) {
  return h(
    "li",
    { class: `look-${look}`, "data-game": name },
    h(
      "button",
      { type: "button", class: "game-card", onclick: play },
      h("span", { class: "scene", "aria-hidden": true }, picture),
      h(
        "span",
        { class: "caption" },
        h("b", {}, title),
        " ",
        h("small", {}, t("kind.age", { age })),
      ),
    ),
    button(t("home.more_for", { title }), more, { icon: "sliders", kind: "round quiet more" }),
  );
}

/** @param {string} kind @param {number} look */
function squaresPicture(kind, look) {
  const { roll, sum, board } = exampleOf(kind);
  const players = [{ look }, { look: look === 1 ? 0 : 1 }];
  const sides = exampleSides({ 0: 0, 9: 1, 10: 0, 3: 0, 5: 1, 8: 0, 15: 1, 16: 1, 2: 1 });
  const owners = [
    [0, null, null],
    [null, null, 1],
  ];
  const sign = sum.split(" ")[1];
  const dice = roll.map((face, at) => [at > 0 && h("b", {}, sign), diePicture(face)]);
  return [boardPicture({ board, owners, sides, players }), h("span", { class: "dice" }, dice)];
}

/** A corner of a chart, in the middle of a game. */
function euclidPicture() {
  const grid = { rows: 3, columns: 4 };
  const numbers = upTo(12).map((square) => 12 + Math.floor(square / 4) * 10 + (square % 4));
  const looks = new Map([
    [35, 2],
    [22, 1],
    [13, 2],
  ]);
  const squares = numbers.map((number, square) => {
    const look = looks.get(number);
    if (look === undefined) return numberIn(grid, square, number, "unmarked", 44);
    const { x, y } = centreOf(grid, square);
    const shape = patch(grid, square, { class: "mark", rx: number === 13 ? 10 : 50 });
    const parts = [
      shape,
      emblemAt(look, x + 34, y - 34, 30),
      numberIn(grid, square, number, "number"),
    ];
    return svg("g", { class: `look-${look}` }, parts);
  });
  const sum = h("span", { class: "dice" }, h("b", { class: "slip" }, "35 − 22"));
  return [sheetOfSquares(grid, undefined, squares), sum];
}
