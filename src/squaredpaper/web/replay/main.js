// Stepping through a game: a saved record, or /replay#game=ID.

import { goToGame } from "../game/launch.js";
import { kindOf } from "../game/view.js";
import { ask, request } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { pickFile } from "../lib/files.js";
import { complain, explain, linkValues, startPage } from "../lib/page.js";
import { myGames, tokenFor } from "../lib/shelf.js";
import { listOf, t } from "../lib/words.js";
import { stepper } from "./stepper.js";

const RECENT_GAMES = 10;

const open = () => pickFile(".json,application/json", (file) => show(Promise.resolve(file)));
const opener = button(t("common.open"), open, { icon: "open", "aria-label": t("replay.open") });
const main = startPage(t("replay.title"), opener);
const trouble = h("p", { class: "note warn", role: "alert" });
const shown = h("div");
main.append(trouble, shown);

/** @param {Promise<Blob>} file */
async function show(file) {
  try {
    const { record, view, moves } = await ask("/api/replays", { body: await file });
    const options = { claim_end: view.game === "euclid" };
    const playOn = () =>
      ask("/api/imports", { body: { ...record, options } }).then(goToGame, complain);
    const more = view.phase !== "finished" && button(t("replay.play_on"), playOn, { icon: "play" });
    fill(trouble);
    fill(shown, stepper(view, moves, more));
  } catch (error) {
    trouble.textContent = explain(error);
  }
}

/** @param {string} id */
async function recordOf(id) {
  const token = await tokenFor(id);
  return (await request(`/api/games/${encodeURIComponent(id)}/record`, { token })).blob();
}

async function offerRecentGames() {
  const games = await myGames({ finished: true, limit: RECENT_GAMES });
  const buttons = games.map(({ id, view }) => {
    const label = `${t(`kind.${kindOf(view)}.name`)}: ${listOf(view.players.map(({ name }) => name))}`;
    return button(label, () => show(recordOf(id)), { icon: "play" });
  });
  const help = h("p", {}, t(games.length ? "replay.pick" : "replay.none"));
  fill(shown, h("div", { class: "card stack" }, help, h("div", { class: "row" }, buttons)));
}

const id = linkValues().get("game");
await (id ? show(recordOf(id)) : offerRecentGames());
