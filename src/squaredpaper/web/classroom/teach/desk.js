// The shape of a class as its teacher is sent it, and what the parts of the page share.

/**
 * @typedef {object} Pupil
 * @property {string} id
 * @property {string} name
 * @property {number} group
 * @property {string | null} help
 * @property {string | null} game
 * @property {boolean} joined
 * @property {"absent" | "admitted" | "here" | "offline" | "away"} state
 *
 * @typedef {object} Group
 * @property {string} game
 * @property {number} size
 * @property {import("../../draw/dice.js").Die[] | null} dice
 * @property {number | null} top
 * @property {string | null} code
 * @property {string} help
 * @property {boolean} predict
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {import("../../game/view.js").View} view
 * @property {(string | null)[]} pupils by seat
 * @property {"misses" | "idle" | null} trouble
 *
 * @typedef {object} Room
 * @property {string} id
 * @property {string} name
 * @property {Group[]} groups
 * @property {import("../invitation.js").Lesson | null} lesson
 * @property {Pupil[]} pupils
 * @property {Game[]} games
 *
 * @typedef {object} Desk
 * @property {string} path of the class's routes
 * @property {string} token
 * @property {() => Room} room as it now stands
 * @property {(method: string, path: string, body?: unknown) => Promise<boolean>} change sends a
 *   change after any earlier ones, and shows its outcome or why it was refused
 * @property {(tab: string) => void} goTo
 * @property {() => void} leave for a class that has been deleted
 *
 * @typedef {{element: HTMLElement, show?: (room: Room) => void, close?: () => void}} Part
 */

export const HELP_LEVELS = ["ask", "always", "never"];

/** The date here, which need not be the server's. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}
