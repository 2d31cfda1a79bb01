// During play: the buttons for the whole class, who needs the teacher, and every board.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { announce, confirmFirst, openDialog } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { redrawn } from "../redraw.js";
import { boardWall } from "./boards.js";
import { today } from "./desk.js";
import { planForm } from "./plan.js";
import { nameTags } from "./pupil.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("./desk.js").Room} Room */
/** @typedef {import("./pupil.js").Tagged} Tagged */

/**
 * @param {Desk} desk
 * @returns {import("./desk.js").Part}
 */
export function livePart(desk) {
  const [title, progress] = [h("h2"), h("span", { class: "soft" })];
  const controls = h("div", { class: "row" });
  const showControls = redrawn(controls, (/** @type {Standing} */ now) => buttons(desk, now));
  const [mood, needy, idle] = [h("b"), nameTags(desk), nameTags(desk)];
  const others = h(
    "div",
    { class: "row" },
    h("b", {}, t("teach.live.not_playing")),
    idle.element,
    h("span", { class: "soft small" }, t("teach.live.let_in_hint")),
  );
  const reopen = () => desk.change("POST", "/lesson", { day: today() });
  const old = h("p", { class: "note row apart" }, t("teach.live.old"));
  old.append(button(t("teach.live.fresh"), reopen, { kind: "primary" }));
  const wall = boardWall(desk);
  /** @type {string[]} */
  let told = [];

  const element = h(
    "div",
    { class: "live stack tight" },
    old,
    h("div", { class: "row apart" }, h("div", { class: "row" }, title, progress), controls),
    h("div", { class: "row attention" }, mood, needy.element),
    wall.element,
    others,
  );
  return {
    element,
    show(room) {
      const { lesson, games, pupils } = room;
      if (!lesson) return;
      const going = stillGoing(room);
      const counts = { finished: games.length - going, all: games.length };
      old.hidden = lesson.day === today();
      title.textContent = t("teach.live.round", { number: lesson.round });
      progress.textContent = t("teach.live.finished", counts);
      showControls({ paused: lesson.state === "paused", going: going > 0 });
      const needs = whoNeedsHelp(room);
      mood.textContent = moodOf(lesson.state, going, needs.length);
      needy.show(needs);
      const news = needs.map(({ name, why }) => `${name}: ${why}`);
      for (const line of news) if (!told.includes(line)) announce(line);
      told = news;
      wall.show(room);
      idle.show(pupils.filter(({ game }) => !game));
      others.hidden = pupils.every(({ game }) => game);
    },
  };
}

/** @param {Room} room */
function stillGoing({ games }) {
  return games.filter(({ view }) => view.phase !== "finished").length;
}

/**
 * @param {string} state
 * @param {number} going
 * @param {number} needy
 */
function moodOf(state, going, needy) {
  if (needy) return t("teach.live.needs_you");
  if (state === "paused") return t("teach.live.paused");
  return going ? t("teach.live.calm") : t("teach.live.all_done");
}

/**
 * @param {Room} room
 * @returns {Tagged[]}
 */
function whoNeedsHelp({ pupils, games }) {
  return pupils.flatMap(({ id, name, state, game: gameId }) => {
    const game = games.find((other) => other.id === gameId);
    if (!game || game.view.actor === null || state === "away") return [];
    if (state !== "here") return [{ id, name, state, why: t(`teach.state.${state}`) }];
    if (!game.trouble || game.pupils[game.view.actor] !== id) return [];
    const fact = game.view.game === "squares" && game.view.question?.fact?.join(" ");
    const why =
      game.trouble === "misses" && fact
        ? t("teach.state.misses_on", { fact })
        : t(`teach.state.${game.trouble}`);
    return [{ id, name, state: /** @type {string} */ (game.trouble), why }];
  });
}

/** @typedef {{paused: boolean, going: boolean}} Standing */

/**
 * @param {Desk} desk
 * @param {Standing} standing
 */
function buttons(desk, { paused, going }) {
  const pause = () => desk.change("POST", "/lesson/pause", { paused: !paused });

  async function stop() {
    const [question, detail] = [t("teach.live.stop_question"), t("teach.live.stop_detail")];
    if (await confirmFirst(question, t("teach.live.stop"), detail)) {
      desk.change("POST", "/lesson/stop");
    }
  }

  async function end() {
    const [question, detail] = [t("teach.live.end_question"), t("teach.live.end_detail")];
    const sure = await confirmFirst(question, t("teach.live.end"), detail);
    if (sure && (await desk.change("DELETE", "/lesson"))) desk.goTo("report");
  }

  return [
    paused
      ? button(t("teach.live.resume"), pause, { icon: "play", kind: "primary" })
      : button(t("teach.live.pause"), pause, { icon: "pause", disabled: !going }),
    button(t("teach.live.stop"), stop, { icon: "flag", disabled: !going }),
    button(t("teach.live.next"), () => openNextRound(desk), {
      icon: "shuffle",
      kind: going ? "" : "primary",
    }),
    button(t("teach.live.end"), end, { icon: "bars" }),
  ];
}

/** @param {Desk} desk */
function openNextRound(desk) {
  const room = desk.room();
  const [number, count] = [(room.lesson?.round ?? 0) + 1, stillGoing(room)];
  const begin = async () => {
    if (await desk.change("POST", "/lesson/rounds", { number })) dialog.close();
  };
  const start = button(t("teach.live.start_round", { number }), begin, {
    icon: "play",
    kind: "primary large",
  });
  const warning = count > 0 && h("p", { class: "note" }, t("teach.live.will_stop", { count }));
  const content = [planForm(desk), h("div", { class: "row end always-in-view" }, warning, start)];
  const dialog = openDialog(t("teach.live.next"), content, { kind: "wide" });
  start.focus();
}
