// A pupil's name tag, and what the teacher can do for that pupil in a lesson.

import { icon } from "../../draw/icons.js";
import { button, dropDown, field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { openDialog } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { invitationCard } from "../invitation.js";
import { keyed, redrawn } from "../redraw.js";
import { HELP_LEVELS } from "./desk.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("./desk.js").Pupil} Pupil */
/** @typedef {{id: string, name: string, state: string, why?: string}} Tagged */

/** @type {Record<string, import("../../draw/icons.js").IconName>} */
export const STATE_ICONS = {
  here: "tick",
  admitted: "key",
  offline: "offline",
  away: "robot",
  misses: "warning",
  idle: "clock",
};

/**
 * A list of names to tap. `why` is written on a tag; otherwise its state is only drawn.
 * @param {Desk} desk
 */
export function nameTags(desk) {
  const element = h("ul", { class: "tags" });
  const tag = (/** @type {Tagged} */ { id, name, state, why }) =>
    h(
      "button",
      { type: "button", class: `tag ${state}`, onclick: () => openPupil(desk, id) },
      STATE_ICONS[state] && icon(STATE_ICONS[state]),
      h("bdi", {}, name),
      " ",
      h("small", { class: why ? null : "unseen" }, why ?? t(`teach.state.${state}`)),
    );
  const show = keyed(element, () => {
    const item = h("li");
    return { element: item, show: redrawn(item, tag) };
  });
  return { element, show };
}

/**
 * @param {Desk} desk
 * @param {Pupil} pupil
 * @param {import("../../lib/dom.js").Attributes} [attributes]
 */
export function helpChoice(desk, { id, help }, attributes) {
  /** @type {[string | null, string][]} */
  const levels = HELP_LEVELS.map((level) => [level, t(`teach.help.${level}`)]);
  const choose = (/** @type {string | null} */ level) =>
    desk.change("PATCH", `/pupils/${id}`, { help: level });
  return dropDown([[null, t("teach.help.as_class")], ...levels], help, choose, attributes);
}

/**
 * @param {Desk} desk
 * @param {string} id
 */
export function openPupil(desk, id) {
  const { pupils, lesson } = desk.room();
  const pupil = pupils.find((other) => other.id === id);
  if (!pupil || !lesson) return;
  const { name, state, joined, game } = pupil;
  const started = lesson.state !== "lobby";

  /**
   * @param {string} words the key of its label, beside which stands its `_detail`
   * @param {string} action
   * @param {object} [body]
   */
  function offer(words, action, body) {
    const act = async () => {
      if (!(await desk.change("POST", `/pupils/${id}/${action}`, body))) return;
      dialog.close();
      if (started && action !== "away") showCode(desk, name);
    };
    const detail = h("p", { class: "soft small" }, t(`${words}_detail`));
    return h("div", { class: "offer" }, button(t(words), act), detail);
  }

  const dialog = openDialog(name, [
    started && !joined && offer("teach.pupil.admit", "admit"),
    state === "away" && offer("teach.pupil.back", "away", { away: false }),
    started &&
      state !== "away" &&
      (joined || game !== null) &&
      offer("teach.pupil.away", "away", { away: true }),
    joined && offer("teach.pupil.free", "free", { forget: false }),
    joined && started && offer("teach.pupil.wrong_child", "free", { forget: true }),
    field(t("teach.plan.help"), helpChoice(desk, pupil)),
  ]);
}

/**
 * @param {Desk} desk
 * @param {string} name
 */
function showCode(desk, name) {
  const invitation = desk.room().lesson?.invitation;
  if (invitation) openDialog(t("teach.pupil.admitted", { name }), invitationCard(invitation));
}
