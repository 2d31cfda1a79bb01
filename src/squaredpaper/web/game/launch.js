// Starting a game with the players and choices that this device remembers.

import { LOOKS } from "../draw/looks.js";
import { ask } from "../lib/api.js";
import { recall } from "../lib/memory.js";
import { keepToken } from "../lib/shelf.js";
import { t } from "../lib/words.js";

/**
 * @typedef {{name: string, look: number, sitter: string, help: string}} Player a name may be empty
 * @typedef {{real_dice?: boolean, lucky_dice?: boolean, predict?: boolean}} Switches
 * @typedef {{kind: string, dice: unknown, board: unknown, lucky_dice?: boolean}} BoardFile
 */

export const MOST_EUCLID_PLAYERS = 3;

/** @param {number} look */
export function newPlayer(look) {
  return { name: "", look, sitter: "here", help: "ask" };
}

/** @returns {Player[]} */
export function rememberedPlayers() {
  return recall("players", [newPlayer(0), newPlayer(1)]);
}

/**
 * A child who gives no name goes by their emblem.
 * @param {Player} player
 */
export function nameOf({ name, look }) {
  return name.trim() || t(`common.look.${LOOKS[look].name}`);
}

/**
 * @param {BoardFile} file
 * @param {Switches} [switches]
 */
export function playBoard({ kind, dice, board, lucky_dice = false }, switches = {}) {
  const record = { game: "squares", kind, dice, board };
  return start(record, rememberedPlayers(), { lucky_dice, ...switches });
}

/**
 * @param {number} top
 * @param {Switches} [switches]
 */
export function playEuclid(top, switches = {}) {
  const players = rememberedPlayers().slice(0, MOST_EUCLID_PLAYERS);
  const record = { game: "euclid", top, chooser: "youngest" };
  return start(record, players, { claim_end: true, ...switches });
}

/** @param {{id: string, token: string}} game */
export function goToGame({ id, token }) {
  keepToken(id, token);
  location.assign(`/play#game=${id}&token=${token}`);
}

/**
 * @param {object} record
 * @param {Player[]} players
 * @param {object} options
 */
async function start(record, players, options) {
  const body = {
    format: 1,
    ...record,
    players: players.map(nameOf),
    seats: players.map(({ sitter }) => sitter),
    looks: players.map(({ look }) => look),
    options: { ...options, help: players.map(({ help }) => help) },
  };
  goToGame(await ask("/api/games", { body }));
}
