// What has been chosen, and the request that it makes.

import { gameChoices, kindNamed } from "../lib/kinds.js";

export const BOARDS = gameChoices().map(([name]) => name);
export const OTHERS = ["euclid", "classic", "investigation", "dice", "blank"];

/** The sheet of a board that came with the link. */
export const OWN = "own";

/**
 * @typedef {object} Order
 * @property {string} sheet
 * @property {string} code
 * @property {number} size
 * @property {number} columns
 * @property {number} range which of the kind's number ranges
 * @property {string} method
 * @property {number} copies
 * @property {number} perPage
 * @property {number} players
 * @property {boolean} instructions
 * @property {boolean} odds
 * @property {string} title
 * @property {string} names as typed, with commas
 * @property {string} paper "" for the usual one
 * @property {string} language
 * @property {number} seed so that the PDF has the board in the preview
 */

export function newSeed() {
  return Math.floor(Math.random() * 1e9);
}

/**
 * Which choices a sheet has.
 * @param {string} sheet
 */
export function traitsOf(sheet) {
  const isNewBoard = BOARDS.includes(sheet);
  const isBoard = isNewBoard || sheet === OWN;
  const isPlayable = isBoard || sheet === "euclid";
  return {
    isNewBoard,
    isPlayable,
    isShuffled: isNewBoard && sheet !== "plain",
    hasNames: isPlayable || sheet === "classic",
    hasOdds: (isBoard && sheet !== "plain") || sheet === "classic",
  };
}

/**
 * The fields for the server, without the choices that this sheet does not have.
 * @param {Order} order
 * @returns {Record<string, unknown>}
 */
export function fieldsOf(order) {
  const { sheet, code, size, columns, method, copies, title, paper, language, seed } = order;
  const { isNewBoard, isPlayable, hasNames, hasOdds } = traitsOf(sheet);
  const range = isNewBoard ? kindNamed(sheet).choices[order.range] : null;
  const names = order.names.split(/[,،、，]/).flatMap((name) => name.trim() || []);
  const players = sheet === "euclid" ? Math.min(order.players, 3) : order.players;
  const fields = {
    ...(sheet === OWN ? { code } : { sheet }),
    ...(range && { size, columns, method, dice: range.dice, top: range.top }),
    ...(isPlayable && { per_page: order.perPage, instructions: order.instructions }),
    ...(hasNames && { players, names: names.length ? names : null }),
    ...(hasOdds && { odds: order.odds }),
    ...{ copies, title: title.trim(), paper, language, seed },
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value || value === 0));
}

/**
 * The PDF's address, or null where it would carry someone's name into a history or a log.
 * @param {Record<string, unknown>} fields
 */
export function addressOf(fields) {
  if (fields.names || fields.title) return null;
  const written = Object.entries(fields).map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  return `/api/sheets?${new URLSearchParams(written)}`;
}
