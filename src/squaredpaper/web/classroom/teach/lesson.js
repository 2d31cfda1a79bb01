// The lesson: none yet, the lobby, or the games.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { openLesson } from "../../lib/host.js";
import { t } from "../../lib/words.js";
import { needsAnnouncer } from "./attention.js";
import { today } from "./desk.js";
import { live } from "./live.js";
import { lobby } from "./lobby.js";
import { planForm } from "./plan.js";

/** @type {import("./desk.js").Tab} */
export function lessonTab(desk) {
  const plan = planForm(desk);
  desk.onNews = needsAnnouncer(desk);
  return () => {
    const { lesson } = desk.room;
    if (lesson && lesson.state !== "lobby") return live(desk, lesson, plan);
    return lesson?.invitation ? lobby(desk, lesson.invitation, plan) : closed(desk);
  };
}

/** @param {import("./desk.js").Desk} desk */
function closed(desk) {
  const open = () => desk.change(openLesson, { day: today() });
  return h(
    "section",
    { class: "card stack closed" },
    h("h2", {}, t("teach.lobby.ready")),
    h("p", {}, t("teach.lobby.how")),
    button(t("teach.lobby.open"), open, { icon: "play", kind: "primary large" }),
  );
}
