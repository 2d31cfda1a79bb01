// What has been chosen, and the order that it makes.

/** @import {Method, SheetChoice, SheetOrder} from "../lib/types.js" */

import { EUCLID_PLAYERS, SHEETS, SQUARES_PLAYERS, USUAL_SIZE } from "../lib/constants.js";
import { kindNamed } from "../lib/kinds.js";
import { recall } from "../lib/memory.js";
import { language } from "../lib/words.js";

/** @typedef {ReturnType<typeof linkedChoices>} Chosen */

/** The sheet of a board that came with the link. */
export const OWN = "own";
/** @type {SheetChoice[]} */
const OWN_CHOICES = ["per_page", "instructions", "names", "odds"];

/** A game's record is printed from its menu. */
export const OFFERED = Object.keys(SHEETS).filter((sheet) => !SHEETS[sheet].includes("record"));

/** @param {URLSearchParams} link */
export function linkedChoices(link) {
  const code = link.get("code") ?? "";
  const size = Math.trunc(Number(link.get("size"))) || USUAL_SIZE;
  return {
    sheet: code ? OWN : (OFFERED.find((name) => name === link.get("sheet")) ?? OFFERED[0]),
    code,
    size,
    columns: size,
    /** Which of `numbersOf` the sheet. */
    range: 0,
    tables: /** @type {number[] | null} */ (null),
    method: /** @type {Method} */ ("quick"),
    copies: "1",
    perPage: 1,
    players: SQUARES_PLAYERS.low,
    instructions: false,
    odds: link.get("odds") === "true",
    title: "",
    /** As typed, with commas. */
    names: "",
    /** Empty until the host has said which is usual. */
    paper: recall("paper", /** @type {string} */ ("")),
    language,
    /** So that the PDF has the board in the preview. */
    seed: newSeed(),
  };
}

/**
 * What an address says. Names and titles stay out of it, and so out of the browser's history.
 * @param {Chosen} chosen
 */
export function linkOf({ sheet, code, size, columns, odds }) {
  return {
    ...(sheet === OWN ? { code } : { sheet }),
    size: takes(sheet, "size") && size === columns ? size : null,
    odds: takes(sheet, "odds") && odds ? "true" : null,
  };
}

export function newSeed() {
  return Math.floor(Math.random() * 1e9);
}

/** @param {string} sheet @param {SheetChoice} choice */
export function takes(sheet, choice) {
  return (sheet === OWN ? OWN_CHOICES : SHEETS[sheet]).includes(choice);
}

/** @param {Chosen} chosen */
export function seatsOf({ sheet, players }) {
  const range = sheet === "euclid" ? EUCLID_PLAYERS : SQUARES_PLAYERS;
  return { range, players: Math.min(players, range.high) };
}

/**
 * A sheet's dice, and then its ranges.
 * @param {string} sheet
 * @returns {[Pick<SheetOrder, "dice" | "top" | "up_to">, string][]}
 */
export function numbersOf(sheet) {
  if (!takes(sheet, "dice")) return [];
  const { choices, ranges } = kindNamed(sheet);
  return [...choices, ...ranges].map((each) => [
    "up_to" in each ? { up_to: each.up_to } : { dice: each.dice, top: each.top },
    each.label,
  ]);
}

/** @param {Chosen} chosen @returns {Pick<SheetOrder, "dice" | "top" | "up_to" | "tables">} */
function numbersChosen({ sheet, range, tables }) {
  const [numbers] = numbersOf(sheet)[range] ?? [{}];
  return tables ? { up_to: numbers.up_to, tables } : numbers;
}

/** @param {Chosen} chosen */
export function isRange(chosen) {
  return Boolean(chosen.tables || numbersChosen(chosen).up_to);
}

/**
 * The order for the host, without the choices that this sheet does not have.
 * @param {Chosen} chosen
 * @returns {SheetOrder}
 */
export function orderOf(chosen) {
  const { sheet, code, size, columns, method, instructions, odds, paper, language, seed } = chosen;
  const names = chosen.names.split(/[,،、，]/).flatMap((name) => name.trim() || []);
  return {
    ...(sheet === OWN ? { code } : { sheet }),
    ...(takes(sheet, "size") && { size, columns }),
    ...numbersChosen(chosen),
    ...(takes(sheet, "method") && { method }),
    ...(takes(sheet, "per_page") && { per_page: chosen.perPage }),
    ...(takes(sheet, "instructions") && { instructions }),
    ...(takes(sheet, "names") && { names, players: seatsOf(chosen).players }),
    ...(takes(sheet, "odds") && { odds }),
    copies: Math.trunc(Number(chosen.copies) || 1),
    title: chosen.title.trim(),
    paper: paper || null,
    language,
    seed,
  };
}
