// The projector: the join code, the class's own dice totals and its finished charts.

import { choices } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { explain, linkValues, namePage } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { invitationCard } from "../invitation.js";
import { poll } from "../poll.js";
import { redrawn } from "../redraw.js";
import { chartsScene, diceScene } from "./findings.js";

/**
 * @typedef {import("../invitation.js").Lesson} Lesson
 * @typedef {{name: string, lesson: Lesson | null, here: number, all: number}} Wall
 * @typedef {import("./findings.js").Scene} Scene
 */

const POLL_MS = 1500;

const link = linkValues();
const [id, token] = [link.get("class") ?? "", link.get("token") ?? ""];
const path = `/api/classes/${encodeURIComponent(id)}/projector`;

const title = h("h1", {}, t("projector.title"));
const offline = h("p", { class: "note warn", role: "status" });
const joining = h("div", { class: "joining" });
const main = h("main", { class: "projected" });
const header = h("header", { class: "page-header" }, title);
const showJoining = redrawn(joining, joinScreen);
/** @type {Scene | null} */
let scene = null;

/** @param {Wall} wall */
function joinScreen({ lesson, here, all }) {
  if (!lesson) return h("p", { class: "headline" }, t("projector.no_lesson"));
  const invitation = lesson.invitation && invitationCard(lesson.invitation);
  if (lesson.state === "lobby") {
    return [invitation, h("p", { class: "headline" }, t("teach.lobby.here", { here, all }))];
  }
  const headlines = {
    playing: t("projector.playing", { number: lesson.round }),
    paused: t("projector.paused"),
    stopped: t("projector.stopped", { number: lesson.round }),
  };
  return [
    h("p", { class: "headline" }, headlines[lesson.state]),
    invitation && h("div", { class: "late" }, h("p", {}, t("projector.late")), invitation),
  ];
}

/** @param {(path: string, token: string) => Scene} make */
function open(make) {
  scene?.close();
  scene = make(path, token);
  fill(main, offline, scene.element);
}

/** @param {string} why */
function giveUp(why) {
  scene?.close();
  fill(header, title);
  fill(main, h("p", { class: "headline" }, why));
}

function begin() {
  const joinScene = () => ({ element: joining, close() {} });
  /** @type {[(path: string, token: string) => Scene, string][]} */
  const scenes = [
    [joinScene, t("projector.join")],
    [diceScene, t("projector.dice")],
    [chartsScene, t("projector.charts")],
  ];
  header.append(choices(t("projector.show"), scenes, joinScene, open));
  open(joinScene);
  poll(path, token, POLL_MS, {
    onData(/** @type {Wall} */ wall) {
      title.textContent = wall.name;
      showJoining(wall);
    },
    onOnline: (online) => fill(offline, !online && t("join.offline")),
    onRefused: (refusal) => giveUp(explain(refusal)),
  });
}

namePage(t("projector.title"));
document.body.prepend(header, main);
addEventListener("hashchange", () => location.reload());
if (id && /^\w+$/.test(token)) begin();
else giveUp(t("projector.no_link"));
