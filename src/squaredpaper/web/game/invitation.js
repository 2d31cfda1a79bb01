// Inviting a player on another device to an open seat.

import { icon } from "../draw/icons.js";
import { qrPicture } from "../draw/qr.js";
import { spaced } from "../lib/codes.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { complain, openDialog } from "../lib/page.js";
import { t } from "../lib/words.js";

/** @typedef {import("./view.js").View} View */

/** @param {import("./connection.js").Connection} connection */
export function invitation(connection) {
  /** @type {HTMLDialogElement | undefined} */
  let dialog;

  async function open() {
    const invite = await connection.ask("invite").catch(complain);
    if (!invite) return;
    const { code, url, qr } = invite;
    dialog = openDialog(
      t("play.invite.title"),
      [
        url && qrPicture(qr, t("play.invite.qr")),
        url
          ? h("p", {}, t("play.invite.how", { address: url.split("#")[0] }))
          : h("p", { class: "note" }, t("common.no_network")),
        h("p", { class: "join-code" }, spaced(code)),
      ],
      { kind: "invitation" },
    );
  }

  return {
    /** @param {View} view @param {View | null} before */
    keepUp({ players, phase }, before) {
      const isOpen = phase !== "finished" && players.some(({ sitter }) => sitter === "open");
      if (isOpen && !before) open();
      if (!isOpen) dialog?.close();
    },
    /** @param {View} view @returns {import("./panel.js").Contents} */
    panel: ({ players, actor }) => ({
      step: "invite",
      sum: icon("screen"),
      prompt: t("play.invite.waiting", players[actor ?? 0]),
      actions: button(t("play.invite.title"), open, { icon: "screen", kind: "primary" }),
    }),
  };
}
