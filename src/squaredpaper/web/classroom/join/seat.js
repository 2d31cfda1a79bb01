// A device with its pupils seated: it waits, shows their game, and follows each new round.

import { diePicture } from "../../draw/dice.js";
import { mountGame } from "../../game/screen.js";
import { ask } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { complain } from "../../lib/page.js";
import { listOf, t } from "../../lib/words.js";
import { poll } from "../poll.js";
import { beginStep, root, showScreen } from "./stage.js";

/**
 * @typedef {{token: string, code: string, lesson: string, names: string[], seen?: number}} Seat
 * @typedef {{names: string[], started: boolean, game: string | null}} Device
 */

const POLL_MS = 1500;
/** After so long, another child may have picked the device up. */
const LONG_GONE_MS = 30 * 60000;

/** @returns {Seat | null} */
export function keptSeat() {
  return recall("seat", null);
}

export function forgetSeat() {
  remember("seat", null);
}

/**
 * @param {Seat} seat
 * @param {(seat: Seat) => void} onYes
 * @param {() => void} onNo
 */
export async function askIfStill(seat, onYes, onNo) {
  if (Date.now() - (seat.seen ?? 0) < LONG_GONE_MS) return onYes(seat);
  const answer = await ask("/api/device", { token: seat.token }).catch((error) => error);
  if (answer.status === 403) return onNo();
  beginStep();
  showScreen(
    t("join.still_you", { names: listOf(seat.names) }),
    h(
      "div",
      { class: "row centred" },
      button(t("join.yes"), () => onYes(seat), { icon: "tick", kind: "primary large" }),
      button(t("join.no"), onNo, { icon: "cross", kind: "large" }),
    ),
  );
}

/**
 * @param {Seat} seat
 * @param {(byChoice: boolean) => void} onUnseated the token has ended
 */
export function sitDown(seat, onUnseated) {
  const { token } = seat;
  /** @type {{close: () => void} | null} */
  let game = null;
  let shown = "";
  const offline = h("p", { class: "note warn", role: "status" });

  /** @param {Device} device */
  function onData({ names, started, game: id }) {
    remember("seat", { ...seat, names, seen: Date.now() });
    const wanted = id ?? JSON.stringify([names, started]);
    if (wanted === shown) return;
    shown = wanted;
    closeGame();
    if (!id) return wait(names, started);
    fill(root);
    // The next poll says what has become of a seat that the game refuses.
    game = mountGame(root, { id, token, inClass: true, onRefused: () => {} });
  }

  function closeGame() {
    game?.close();
    game = null;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }

  /**
   * @param {string[]} names
   * @param {boolean} started
   */
  function wait(names, started) {
    const giveUp = () =>
      ask("/api/device", { method: "DELETE", token }).then(() => leave(true), complain);
    showScreen(t("join.hello", { names: listOf(names) }), [
      h("div", { class: "waiting" }, diePicture(3), diePicture(4)),
      h("p", { class: "big" }, t("join.wait")),
      offline,
      !started && button(t("join.not_me"), giveUp, { icon: "back" }),
    ]);
  }

  /** @param {boolean} byChoice */
  function leave(byChoice) {
    beginStep();
    onUnseated(byChoice);
  }

  beginStep(() => {
    news.close();
    closeGame();
  });
  remember("seat", { ...seat, seen: Date.now() });
  wait(seat.names, true);
  const news = poll("/api/device", token, POLL_MS, {
    onData,
    onOnline: (online) => fill(offline, !online && t("join.offline")),
    onRefused: () => leave(false),
  });
}
