// Stepping through a game: a saved record, or #/replay?game=ID.

/** @import {GameRecord, Replay} from "../lib/types.js" */

import { enterGame, sitterOnOffer } from "../game/launch.js";
import { titleOf } from "../game/view.js";
import { addressOf } from "../lib/address.js";
import { EUCLID_OPTIONS } from "../lib/constants.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { jsonFile, pickFile } from "../lib/files.js";
import * as host from "../lib/host.js";
import { page } from "../lib/page.js";
import { explain } from "../lib/refusal.js";
import { myGames, tokenFor } from "../lib/shelf.js";
import { listOf, t } from "../lib/words.js";
import { stepper } from "./stepper.js";

const RECENT_GAMES = 10;

/** @type {import("../shell/visit.js").Screen} */
export default async function replay(visit) {
  const kept = visit.keep({ opened: /** @type {GameRecord | null} */ (null), moves: 0 });
  const latest = visit.latest();
  /** @type {Replay | undefined} */
  let game;
  let trouble = "";

  /** @param {Promise<Replay>} reading @returns {Promise<Replay | undefined>} unless refused */
  async function show(reading) {
    try {
      game = await latest(reading);
      trouble = "";
      return game;
    } catch (error) {
      trouble = explain(error);
    }
  }

  /** @param {File} file */
  async function open(file) {
    const opened = await show(host.replay({ file }));
    if (!opened) return;
    Object.assign(kept, { opened: { ...opened.record, ...opened.table }, moves: 0 });
    visit.setLink({});
  }

  /** @param {Replay} shown */
  function playOnButton(shown) {
    // A game of this device is gone back to, with its guests and whose answers are whose.
    const begin = () =>
      visit.link.has("game") ? gameIn(visit.link) : host.playOn({ file: toPlayOn(shown) });
    return button(t("replay.play_on"), () => enterGame(visit, begin), { icon: "play" });
  }

  if (visit.link.has("game")) await show(replayOfGame(visit.link));
  else if (kept.opened) await show(host.replay({ file: jsonFile(kept.opened) }));
  const recent = game ? [] : await myGames({ finished: true, limit: RECENT_GAMES });

  const pick = () => pickFile(".json,application/json", open);
  const opener = button(t("common.open"), pick, { icon: "open", "aria-label": t("replay.open") });
  return () => {
    const content = game
      ? stepper(game, kept, game.view.phase !== "finished" && playOnButton(game))
      : recentGames(recent);
    const note = h("p", { class: "note warn", role: "alert" }, trouble);
    return page(t("replay.title"), [note, content], opener);
  };
}

/** @param {URLSearchParams} link */
async function gameIn(link) {
  const id = link.get("game") ?? "";
  return { id, token: link.get("token") ?? (await tokenFor(id)) };
}

/** @param {URLSearchParams} link */
async function replayOfGame(link) {
  const { record, table } = await host.gameToSave(await gameIn(link));
  return host.replay({ file: jsonFile({ ...record, ...table }) });
}

/** @param {Replay} replay */
function toPlayOn({ record, table, view }) {
  const usual = view.game === "euclid" ? EUCLID_OPTIONS : { lucky_when_needed: true };
  const options = { ...usual, wait_after_misses: true };
  return jsonFile({ ...record, options, ...table, seats: table.seats?.map(sitterOnOffer) });
}

/** @param {import("../lib/shelf.js").Shelved[]} games */
function recentGames(games) {
  const links = games.map(({ id, view }) => {
    const names = listOf(view.players.map(({ name }) => name));
    const label = `${titleOf(view, "name")}: ${names}`;
    return button(label, addressOf("replay", { game: id }), { icon: "play" });
  });
  const help = h("p", {}, t(games.length ? "replay.pick" : "replay.none"));
  return h("div", { class: "card stack" }, help, h("div", { class: "row" }, links));
}
