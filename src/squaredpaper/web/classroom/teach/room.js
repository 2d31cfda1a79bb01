// One class: its lesson, its report and its list, kept up to date.

import { icon } from "../../draw/icons.js";
import { ask } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { complain, explain, linkValues } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { poll } from "../poll.js";
import { setHeader, setTitle } from "./header.js";
import { forgetKey, keepKey } from "./keys.js";
import { lessonPart } from "./lesson.js";
import { registerPart } from "./register.js";
import { reportPart } from "./report.js";

/** @typedef {import("./desk.js").Room} Room */
/** @typedef {import("./desk.js").Desk} Desk */

const POLL_MS = 1500;

/** @type {Record<string, [label: string, make: (desk: Desk) => import("./desk.js").Part]>} */
const TABS = {
  lesson: [t("teach.lesson_tab"), lessonPart],
  report: [t("report.title"), reportPart],
  list: [t("teach.class_tab"), registerPart],
};

/**
 * @param {HTMLElement} main
 * @param {import("./keys.js").Key} key
 * @param {(why?: string) => void} onGone
 * @returns {() => void} leaves the class
 */
export function showRoom(main, key, onGone) {
  const { id, token } = key;
  const path = `/api/classes/${id}`;
  /** @type {Room} */
  let room;
  /** @type {import("./desk.js").Part | null} */
  let part = null;
  let changes = Promise.resolve(true);
  const offline = h("p", { class: "note warn", role: "status" });
  const tabs = Object.entries(TABS).map(([name, [label]]) =>
    h("a", { href: `#class=${id}&tab=${name}`, "data-tab": name }, label),
  );

  /** @type {Desk} */
  const desk = {
    path,
    token,
    room: () => room,
    change(method, more, body) {
      changes = changes
        .then(() => ask(path + more, { method, body, token }))
        .then(news.tell)
        .then(
          () => true,
          (error) => complain(error) ?? false,
        );
      return changes;
    },
    goTo: (tab) => location.assign(`#class=${id}&tab=${tab}`),
    leave: gone,
  };

  /** @param {Room} latest */
  function onData(latest) {
    if (room?.name !== latest.name || room.pupils.length !== latest.pupils.length) {
      keepKey({ id, token, name: latest.name, pupils: latest.pupils.length });
      setTitle(latest.name);
    }
    room = latest;
    if (part) part.show?.(room);
    else openTab();
  }

  function openTab() {
    const link = linkValues();
    if (!room || link.get("class") !== id) return;
    const name = Object.keys(TABS).find((tab) => tab === link.get("tab")) ?? "lesson";
    for (const tab of tabs) tab.setAttribute("aria-current", String(tab.dataset.tab === name));
    part?.close?.();
    part = TABS[name][1](desk);
    part.show?.(room);
    fill(main, offline, part.element);
  }

  /** @param {string} [why] */
  function gone(why) {
    forgetKey(id);
    onGone(why);
  }

  const news = poll(path, token, POLL_MS, {
    onData,
    onOnline(online) {
      const text = online ? "" : t("teach.offline");
      if (offline.textContent !== text) offline.textContent = text;
    },
    onRefused: (refusal) => gone(explain(refusal)),
  });
  fill(main, offline);
  setHeader(
    key.name ?? t("teach.title"),
    h("nav", { class: "tabs", "aria-label": t("teach.sections") }, tabs),
    projectorLink(key),
    button(t("teach.all_classes"), "#", { icon: "people", kind: "round" }),
  );
  addEventListener("hashchange", openTab);
  return () => {
    news.close();
    part?.close?.();
    removeEventListener("hashchange", openTab);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  };
}

/**
 * A plain link, ready before it is pressed, so that no pop-up blocker stands in its way.
 * @param {import("./keys.js").Key} key
 */
function projectorLink({ id, token, projector }) {
  const link = h("a", { class: "button", target: "projector" }, icon("screen"));
  link.append(t("teach.projector"));
  const issued = projector
    ? Promise.resolve({ token: projector })
    : ask(`/api/classes/${id}/projector`, { method: "POST", token });
  issued.then(
    (given) => {
      keepKey({ id, token, projector: given.token });
      link.href = `/projector#class=${id}&token=${given.token}`;
    },
    () => link.remove(),
  );
  return link;
}
