// The seats that this device has taken as a guest, so that a code leads back to its seat.

/** @import {Access} from "../../lib/host.js" */

import { viewGame } from "../../lib/host.js";
import { recall, remember } from "../../lib/memory.js";
import { isDeadToken } from "../../lib/refusal.js";

const MOST_KEPT = 10;

/** @returns {(Access & {code: string})[]} the newest first */
function joined() {
  return recall("joined", []);
}

/** @param {string} code */
function digitsOf(code) {
  return code.replace(/\D/g, "");
}

/** @param {string} code @param {Access} game */
export function keepGuestSeat(code, { id, token }) {
  remember("joined", [{ code: digitsOf(code), id, token }, ...joined()].slice(0, MOST_KEPT));
}

/**
 * The game that this device joined with a code, or its latest rematch.
 * @param {string} code
 * @returns {Promise<Access | null>}
 */
export async function guestSeat(code) {
  const seat = joined().find((each) => each.code === digitsOf(code));
  return seat ? latestGame(seat) : null;
}

/** @param {Access} game @returns {Promise<Access | null>} */
async function latestGame({ id, token }) {
  try {
    const { next_game } = await viewGame({ id, token });
    return next_game ? latestGame({ id: next_game, token }) : { id, token };
  } catch (error) {
    if (isDeadToken(error)) return null;
    throw error;
  }
}
