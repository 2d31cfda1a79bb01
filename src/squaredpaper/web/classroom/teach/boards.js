// Every game of the round, small enough for a class to fit on one screen.

import { boardPicture } from "../../draw/board.js";
import { chartPicture } from "../../draw/chart.js";
import { icon } from "../../draw/icons.js";
import { emblem } from "../../draw/looks.js";
import { button } from "../../lib/controls.js";
import { classes, h } from "../../lib/dom.js";
import { listOf, t } from "../../lib/words.js";
import { keyed, redrawn } from "../redraw.js";
import { openPupil, STATE_ICONS } from "./pupil.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("./desk.js").Game} Game */
/** @typedef {{id: string | null, name: string, look: number, state: string}} Sitter */

const TROUBLES = ["misses", "idle", "offline", "admitted"];

/** @param {Desk} desk */
export function boardWall(desk) {
  const element = h("ul", { class: "wall", "aria-label": t("teach.live.boards") });
  const show = keyed(element, () => boardCard(desk));
  return { element, show: (/** @type {import("./desk.js").Room} */ room) => show(room.games) };
}

/** @param {Desk} desk */
function boardCard(desk) {
  const [picture, names] = [h("div", { class: "small-board" }), h("div", { class: "sitters" })];
  const [scores, ending] = [h("div", { class: "sitters" }), h("div", { class: "again" })];
  const element = h("li", {}, picture, ending, h("div", { class: "seats" }, names, scores));
  const showPicture = redrawn(picture, pictureOf);
  const showNames = redrawn(names, (/** @type {Sitter[]} */ all) => all.map((s) => name(desk, s)));
  const showScores = redrawn(scores, scoresOf);
  const showEnding = redrawn(ending, (/** @type {string | null} */ id) => {
    const again = () => desk.change("POST", `/games/${id}/again`);
    return id && button(t("teach.live.again"), again, { icon: "again" });
  });

  /** @param {Game} game */
  function show(game) {
    const { view } = game;
    const [sitters, isOver] = [sittersOf(game, desk.room().pupils), view.phase === "finished"];
    const troubled = sitters.some(({ state }) => TROUBLES.includes(state));
    element.className = classes("board-card", isOver && "over", troubled && "troubled");
    showPicture(view);
    showNames(sitters);
    showScores(view);
    showEnding(isOver ? game.id : null);
  }

  return { element, show };
}

/**
 * @param {Game} game
 * @param {import("./desk.js").Pupil[]} pupils
 * @returns {Sitter[]}
 */
function sittersOf({ view, trouble, pupils: ids }, pupils) {
  return view.players.map(({ name, look }, seat) => {
    const state = pupils.find(({ id }) => id === ids[seat])?.state ?? "away";
    const stuck = state === "here" && seat === view.actor && trouble;
    const calm = view.actor === null && state !== "away";
    return { id: ids[seat], name, look, state: calm ? "here" : stuck || state };
  });
}

/** @param {Game["view"]} view */
function pictureOf(view) {
  const label = t("teach.live.board", { names: listOf(view.players.map(({ name }) => name)) });
  return view.game === "squares"
    ? boardPicture(view, { label })
    : chartPicture(view, { label, small: true });
}

/**
 * @param {Desk} desk
 * @param {Sitter} sitter
 */
function name(desk, { id, name, look, state }) {
  const mark = state !== "here" && STATE_ICONS[state];
  const face = [
    emblem(look),
    h("bdi", {}, name),
    mark && [icon(mark), h("span", { class: "unseen" }, ` ${t(`teach.state.${state}`)}`)],
  ].flat();
  return id
    ? h("button", { type: "button", class: "sitter", onclick: () => openPupil(desk, id) }, face)
    : h("span", { class: "sitter" }, face);
}

/** @param {Game["view"]} view */
function scoresOf(view) {
  return view.players.map(({ name }, seat) =>
    h(
      "span",
      { class: "sitter" },
      h("span", { class: "unseen" }, name),
      seat === view.actor && icon("pencil"),
      seat === view.actor && h("span", { class: "unseen" }, t("teach.live.their_turn")),
      view.game === "squares" && h("b", {}, view.scores[seat]),
    ),
  );
}
