// The lesson: none yet, the lobby, or the games.

import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { today } from "./desk.js";
import { livePart } from "./live.js";
import { lobbyPart } from "./lobby.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("./desk.js").Part} Part */

/**
 * @param {Desk} desk
 * @returns {Part}
 */
export function lessonPart(desk) {
  const element = h("div", { tabindex: -1 });
  /** @type {((desk: Desk) => Part) | null} */
  let stage = null;
  /** @type {Part} */
  let part;
  return {
    element,
    show(room) {
      const wanted = stageOf(room.lesson);
      if (wanted !== stage) {
        const hadFocus = element.contains(document.activeElement);
        [stage, part] = [wanted, wanted(desk)];
        fill(element, part.element);
        if (hadFocus) element.focus({ preventScroll: true });
      }
      part.show?.(room);
    },
  };
}

/** @param {import("../invitation.js").Lesson | null} lesson */
function stageOf(lesson) {
  if (lesson && lesson.state !== "lobby") return livePart;
  return lesson?.invitation ? lobbyPart : closedPart;
}

/**
 * @param {Desk} desk
 * @returns {Part}
 */
function closedPart(desk) {
  const open = () => desk.change("POST", "/lesson", { day: today() });
  const element = h(
    "section",
    { class: "card stack closed" },
    h("h2", {}, t("teach.lobby.ready")),
    h("p", {}, t("teach.lobby.how")),
    button(t("teach.lobby.open"), open, { icon: "play", kind: "primary large" }),
  );
  return { element };
}
