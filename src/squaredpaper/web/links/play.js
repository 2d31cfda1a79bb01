// Beginning the game that a link or a board code leads to, with this device's players.

import {
  playBoard,
  playEuclid,
  playRange,
  rememberedPlayers,
  seatedAtEuclid,
} from "../game/launch.js";
import { isComputer } from "../game/view.js";
import { openLink } from "../lib/host.js";

/** @param {import("../shell/visit.js").Visit} visit @param {string} link */
export async function playLink(visit, link) {
  const linked = await visit.latest()(openLink({ link }));
  const players = rememberedPlayers();
  if (linked.computer) {
    const seated = linked.game === "euclid" ? seatedAtEuclid(players).players : players;
    const seat = seated.some(isComputer) ? seated.findIndex(isComputer) : seated.length - 1;
    players[seat] = { ...players[seat], name: "", sitter: linked.computer };
  }
  if (linked.game === "euclid") return playEuclid(visit, linked.top, linked.options, players);
  const { board, range, options } = linked;
  if (!range) return playBoard(visit, board, options, players);
  const size = { rows: board.board.length, columns: board.board[0].length };
  return playRange(visit, { ...range, ...size }, options, players);
}
