// The shape of what the server sends (table/view.py), and small questions about it.

/**
 * @typedef {[left: number, sign: string, right: number]} Fact
 * @typedef {{name: string, sitter: string, look: number}} Player
 * @typedef {{picture: string, numbers: number[], more: boolean, squares?: number[]}} Help
 *
 * @typedef {object} Move
 * @property {"start" | "draw" | "pass" | "mark"} type
 * @property {number} seat
 * @property {number[]} [roll]
 * @property {Fact} [fact]
 * @property {number} [number]
 * @property {number} [side]
 * @property {[number, number, string]} [draw]
 * @property {number[]} [coloured]
 *
 * @typedef {object} Feedback
 * @property {string} verdict
 * @property {number} seat
 * @property {number | string | null} given
 * @property {number | null} square
 * @property {number[] | null} pair
 *
 * @typedef {object} Options
 * @property {boolean} real_dice
 * @property {boolean} lucky_dice
 * @property {boolean} predict
 * @property {string[]} help
 *
 * @typedef {object} Shared
 * @property {string} id
 * @property {number} seq
 * @property {string} phase
 * @property {number | null} actor
 * @property {number[]} mine
 * @property {number[]} winners
 * @property {boolean} stopped
 * @property {boolean} paused
 * @property {string | null} next_game
 * @property {Player[]} players
 * @property {Options} options
 * @property {Move | null} last
 * @property {Feedback | null} feedback
 * @property {number} misses
 * @property {Help | null} help
 * @property {boolean} can_help
 * @property {boolean} offer_help
 * @property {boolean} can_undo
 *
 * @typedef {object} OfSquares
 * @property {"squares"} game
 * @property {string} kind
 * @property {import("../draw/dice.js").Die[]} dice
 * @property {import("../draw/board.js").Cell[][]} board
 * @property {(number | null)[][]} owners
 * @property {(number | null)[]} sides
 * @property {number[]} scores
 * @property {number[] | null} roll
 * @property {"lucky" | "typed" | null} rolled
 * @property {{prompt: string, fact: Fact | null, number: number | null} | null} question
 * @property {{square: number, sides: string[], others: number[]} | null} chosen
 * @property {number[]} contenders
 * @property {(number | null)[]} start_faces
 * @property {boolean} offer_lucky
 *
 * @typedef {object} OfEuclid
 * @property {"euclid"} game
 * @property {number} top
 * @property {[number: number, seat: number][]} marks
 * @property {number | "youngest" | null} chooser
 * @property {(number | null)[]} predictions
 * @property {boolean} can_finish
 *
 * @typedef {Shared & OfSquares} SquaresView
 * @typedef {Shared & OfEuclid} EuclidView
 * @typedef {SquaresView | EuclidView} View
 */

/** @param {{sitter: string}} player */
export function isComputer({ sitter }) {
  return sitter !== "here" && sitter !== "open";
}

/**
 * Whether the game is waiting for someone at this screen.
 * @param {View} view
 */
export function isMyTurn({ actor, mine, players, paused }) {
  return actor !== null && !paused && mine.includes(actor) && !isComputer(players[actor]);
}

/** @param {View} view */
export function sharesOneScreen({ players, mine }) {
  return players.every((player, seat) => isComputer(player) || mine.includes(seat));
}

/**
 * The name of the game's table in the catalogue.
 * @param {View} view
 */
export function kindOf(view) {
  return view.game === "squares" ? view.kind : "euclid";
}
