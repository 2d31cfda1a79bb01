// Where and how to join a lesson, for the teacher's page and the projector.

import { qrPicture } from "../draw/qr.js";
import { spaced } from "../lib/codes.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/**
 * @typedef {{code: string, url: string | null, qr: number[][] | null}} Invitation
 *
 * @typedef {object} Lesson
 * @property {number} number
 * @property {string} day
 * @property {"lobby" | "playing" | "paused" | "stopped"} state
 * @property {number} round
 * @property {Invitation | null} invitation null once the code has run out
 */

/** @param {Invitation} invitation */
export function invitationCard({ code, url, qr }) {
  const { protocol, host } = new URL(url ?? location.href);
  // A browser that is given no scheme tries plain HTTP, at least as a second choice.
  const address = `${protocol === "https:" ? "https://" : ""}${host}/join`;
  return h(
    "div",
    { class: "invitation-card" },
    qr && qrPicture(qr, t("teach.invite.qr")),
    h(
      "dl",
      {},
      h("dt", {}, t("teach.invite.title")),
      h("dd", { class: "address" }, address),
      h("dt", {}, t("teach.invite.code")),
      h("dd", { class: "code" }, spaced(code)),
    ),
  );
}
