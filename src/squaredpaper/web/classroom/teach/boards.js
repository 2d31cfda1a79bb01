// Every game of the round, small enough for a class to fit on one screen.

/** @import {ClassGame, PupilView, TableView} from "../../lib/types.js" */
/** @import {Desk} from "./desk.js" */
/** @import {Tagged} from "./pupil.js" */

import { boardPicture } from "../../draw/board.js";
import { chartPicture } from "../../draw/chart.js";
import { icon } from "../../draw/icons.js";
import { emblem } from "../../draw/looks.js";
import { button } from "../../lib/controls.js";
import { classes, h, memo } from "../../lib/dom.js";
import { playAgain } from "../../lib/host.js";
import { listOf, t } from "../../lib/words.js";
import { openPupil, STATE_ICONS } from "./pupil.js";

/** @typedef {{id: string | null, name: string, look: number, state: Tagged["state"]}} Seated */

const TROUBLES = ["misses", "idle", "offline", "admitted"];

/** @param {Desk} desk */
export function boardWall(desk) {
  const cards = desk.room.games.map((game) => boardCard(desk, game));
  return h("ul", { class: "wall", "aria-label": t("teach.live.boards") }, cards);
}

/**
 * @param {Desk} desk
 * @param {ClassGame} game
 */
function boardCard(desk, game) {
  const { id, view } = game;
  const [seated, isOver] = [seatedAt(game, desk.room.pupils), view.phase === "finished"];
  const troubled = seated.some(({ state }) => TROUBLES.includes(state));
  const names = seated.map((player) => name(desk, player));
  const again = () => desk.change(playAgain, { game: id });
  return h(
    "li",
    { key: id, class: classes("board-card", isOver && "over", troubled && "troubled") },
    h("div", { class: "small-board" }, pictureOf(view)),
    isOver && h("div", { class: "again" }, button(t("teach.live.again"), again, { icon: "again" })),
    h(
      "div",
      { class: "seats" },
      h("div", {}, names),
      h("div", { class: "seat-scores" }, scoresOf(view)),
    ),
  );
}

/**
 * @param {ClassGame} game
 * @param {PupilView[]} pupils
 * @returns {Seated[]}
 */
function seatedAt({ view, trouble, pupils: ids }, pupils) {
  return view.players.map(({ name, look }, seat) => {
    const state = pupils.find(({ id }) => id === ids[seat])?.state ?? "away";
    const stuck = state === "here" && seat === view.actor && trouble;
    const calm = view.actor === null && state !== "away";
    return { id: ids[seat], name, look, state: calm ? "here" : stuck || state };
  });
}

/** @param {TableView} view */
function pictureOf(view) {
  const label = t("teach.live.board", { names: listOf(view.players.map(({ name }) => name)) });
  return memo([view.seq, label], () =>
    view.game === "squares"
      ? boardPicture(view, { label })
      : chartPicture(view, { label, small: true }),
  );
}

/**
 * @param {Desk} desk
 * @param {Seated} player
 */
function name(desk, { id, name, look, state }) {
  const mark = state !== "here" && STATE_ICONS[state];
  const face = [
    emblem(look),
    h("bdi", {}, name),
    mark && [icon(mark), h("span", { class: "unseen" }, ` ${t(`teach.state.${state}`)}`)],
  ];
  return id
    ? h("button", { type: "button", class: "seat", onclick: () => openPupil(desk, id) }, face)
    : h("span", { class: "seat" }, face);
}

/** @param {TableView} view */
function scoresOf(view) {
  return view.players.map(({ name }, seat) =>
    h(
      "span",
      { class: "seat" },
      h("span", { class: "unseen" }, name),
      seat === view.actor && icon("pencil"),
      seat === view.actor && h("span", { class: "unseen" }, t("teach.live.their_turn")),
      view.game === "squares" && h("b", {}, view.scores[seat]),
    ),
  );
}
