// Before Start: the code, who is here, and what they will play.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { confirmFirst } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { invitationCard } from "../invitation.js";
import { redrawn } from "../redraw.js";
import { planForm } from "./plan.js";
import { nameTags } from "./pupil.js";

/**
 * @param {import("./desk.js").Desk} desk
 * @returns {import("./desk.js").Part}
 */
export function lobbyPart(desk) {
  const invitation = h("div", { class: "stack" });
  const showInvitation = redrawn(
    invitation,
    (/** @type {import("../invitation.js").Invitation} */ given) => [
      invitationCard(given),
      !given.url && h("p", { class: "note warn small" }, t("common.no_network")),
    ],
  );
  const count = h("h2", { "aria-live": "polite" });
  const tags = nameTags(desk);
  const begin = () => desk.change("POST", "/lesson/rounds", { number: 1 });
  const start = button(t("teach.lobby.start"), begin, { icon: "play", kind: "primary large" });
  const cancel = async () => {
    const [question, detail] = [t("teach.lobby.cancel_question"), t("teach.lobby.cancel_detail")];
    const isEmpty = !desk.room().pupils.some(({ joined }) => joined);
    if (isEmpty || (await confirmFirst(question, t("teach.lobby.cancel"), detail))) {
      desk.change("DELETE", "/lesson");
    }
  };
  const element = h(
    "div",
    { class: "lobby" },
    h(
      "section",
      { class: "card stack", "aria-label": t("teach.invite.code") },
      invitation,
      button(t("teach.lobby.cancel"), cancel, { kind: "quiet" }),
    ),
    h(
      "div",
      { class: "stack" },
      h(
        "section",
        { class: "card stack" },
        h("div", { class: "row apart" }, count, start),
        tags.element,
        h("p", { class: "soft small" }, t("teach.lobby.hint")),
      ),
      h("section", { class: "card", "aria-label": t("teach.plan.title") }, planForm(desk)),
    ),
  );
  return {
    element,
    show({ lesson, pupils }) {
      if (lesson?.invitation) showInvitation(lesson.invitation);
      const here = pupils.filter(({ joined }) => joined).length;
      const text = t("teach.lobby.here", { here, all: pupils.length });
      if (count.textContent !== text) count.textContent = text;
      start.toggleAttribute("disabled", here === 0);
      tags.show(pupils);
    },
  };
}
