// Small questions about a game's view.

/** @import {GameView, Move, TableView} from "../lib/types.js" */

/** @param {{sitter: string}} player */
export function isComputer({ sitter }) {
  return sitter !== "here" && sitter !== "open";
}

/**
 * Whether the game is waiting for someone at this screen.
 * @param {GameView} view
 */
export function isMyTurn({ actor, mine, players, paused }) {
  return actor !== null && !paused && mine.includes(actor) && !isComputer(players[actor]);
}

/** @param {GameView} view */
export function sharesOneScreen({ players, mine }) {
  return players.every((player, seat) => isComputer(player) || mine.includes(seat));
}

/** @param {Move | null} move */
export function colouredBy(move) {
  return move?.type === "draw" ? move.coloured : [];
}

/**
 * The name of the game's table in the catalogue.
 * @param {TableView} view
 */
export function kindOf(view) {
  return view.game === "squares" ? view.kind : "euclid";
}
