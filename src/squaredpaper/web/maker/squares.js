// The board as a small spreadsheet: type in a square, or pick two to swap.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { isUneven } from "./odds.js";

/**
 * @typedef {import("./draft.js").Made} Made
 * @typedef {[row: number, column: number]} Place
 * @typedef {object} Listeners
 * @property {(place: Place, text: string) => void} onEdit
 * @property {(place: Place) => void} onPick while swapping
 * @property {(text: string) => void} onPaste several rows at once
 * @property {(value: number | null) => void} onVisit the value of the square that has the focus
 */

/** @type {Record<string, Place>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const EVEN_SHADE = 0.25;

export class Squares {
  element = h("div", { class: "maker-paper" });
  /** @type {HTMLInputElement[][]} */
  #inputs = [];
  /** @type {number[][]} */
  #values = [];
  #shape = "";
  #listeners;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /**
   * @param {Made} made
   * @param {{isSwapping: boolean, picked: Place | null}} swap
   */
  show(made, { isSwapping, picked }) {
    const shape = [made.kind, made.board.length, made.board[0].length].join();
    if (shape !== this.#shape) this.#build(made);
    this.#shape = shape;
    this.#values = made.values;
    const longest = Math.max(...made.board.flat().map((cell) => String(cell ?? "").length));
    this.element.style.setProperty("--letters", String(Math.max(longest, 2)));
    this.element.classList.toggle("swapping", isSwapping);
    const ways = new Map(made.odds.numbers.map((odds) => [odds.number, odds.ways]));
    const most = Math.max(...ways.values());
    const isShaded = isUneven(made);
    this.#inputs.forEach((inputs, row) => {
      inputs.forEach((input, column) => {
        const count = ways.get(made.values[row][column]) ?? 0;
        showCell(input, String(made.board[row][column]));
        input.readOnly = isSwapping;
        input.title = t("maker.ways_of", { count, rolls: made.odds.rolls });
        input.style.setProperty("--likely", String(isShaded ? count / most : EVEN_SHADE));
        const isPicked = picked?.[0] === row && picked[1] === column;
        input.parentElement?.setAttribute("aria-selected", String(isPicked));
      });
    });
  }

  /** Puts the focus on the square that had it last. */
  focus() {
    this.#inputs
      .flat()
      .find((input) => input.tabIndex === 0)
      ?.focus();
  }

  /** @param {Made} made */
  #build({ board, dice }) {
    const hadFocus = this.element.contains(document.activeElement);
    const size = { rows: board.length, columns: board[0].length };
    const hasNumbers = dice.length > 0;
    // A number pad has no sign for a division.
    const inputmode = typeof board[0][0] === "number" ? "numeric" : "text";
    this.#inputs = hasNumbers
      ? board.map((cells, row) => cells.map((_, column) => this.#input([row, column], inputmode)))
      : [];
    const rows = board.map((cells, row) =>
      h(
        "div",
        { role: hasNumbers && "row" },
        cells.map((_, column) =>
          h("div", { role: hasNumbers && "gridcell" }, this.#inputs[row]?.[column]),
        ),
      ),
    );
    const label = { role: hasNumbers ? "grid" : "img", "aria-label": t("maker.board", size) };
    this.element.style.setProperty("--rows", String(size.rows));
    this.element.style.setProperty("--columns", String(size.columns));
    fill(this.element, h("div", { class: "maker-squares", ...label }, rows));
    if (hadFocus) this.focus();
  }

  /**
   * @param {Place} place
   * @param {string} inputmode
   */
  #input(place, inputmode) {
    const [row, column] = place;
    const { onEdit, onPick, onPaste, onVisit } = this.#listeners;
    const input = h("input", {
      inputmode,
      autocomplete: "off",
      enterkeyhint: "done",
      tabindex: row + column === 0 ? 0 : -1,
      "aria-label": t("maker.square", { row: row + 1, column: column + 1 }),
    });
    const commit = () => {
      if (input.value === input.defaultValue) return;
      input.defaultValue = input.value;
      onEdit(place, input.value.trim());
    };
    input.addEventListener("focus", () => {
      for (const other of this.#inputs.flat()) other.tabIndex = other === input ? 0 : -1;
      input.select();
      onVisit(this.#values[row][column]);
    });
    input.addEventListener("blur", () => {
      commit();
      onVisit(null);
    });
    input.addEventListener("mousedown", (event) => {
      // The browser would put a caret among the digits, and what is typed must replace them.
      event.preventDefault();
      input.focus();
    });
    input.addEventListener("click", () => (input.readOnly ? onPick(place) : input.select()));
    input.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!/[\t\n]/.test(text.trim())) return;
      event.preventDefault();
      onPaste(text);
    });
    input.addEventListener("keydown", (event) => {
      const step = ARROWS[event.key];
      if (step && !movesCaret(input, step[1]) && !event.shiftKey && !event.altKey) {
        this.#inputs[row + step[0]]?.[column + step[1]]?.focus();
      } else if (input.readOnly && (event.key === "Enter" || event.key === " ")) {
        onPick(place);
      } else if (event.key === "Enter" || event.key === "Escape") {
        if (event.key === "Enter") commit();
        else input.value = input.defaultValue;
        input.select();
      } else return;
      event.preventDefault();
    });
    return input;
  }
}

/**
 * `defaultValue` is what the server last had, so a `value` that differs is still being typed.
 * @param {HTMLInputElement} input
 * @param {string} text
 */
function showCell(input, text) {
  const isBeingTyped = input.value !== input.defaultValue;
  input.defaultValue = text;
  if (isBeingTyped || input.value === text) return;
  input.value = text;
  if (input === document.activeElement) input.select();
}

/**
 * @param {HTMLInputElement} input
 * @param {number} across -1 for left, 1 for right
 */
function movesCaret({ selectionStart, selectionEnd, value, readOnly }, across) {
  if (readOnly || across === 0) return false;
  return across < 0 ? selectionStart !== 0 : selectionEnd !== value.length;
}
