// Stopping a game early. Where another child plays on another device, they are asked first.

/** @import {GameView as View} from "../lib/types.js" */
/** @import {Screen} from "./screen.js" */

import { button } from "../lib/controls.js";
import { confirmFirst, openDialog } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/messages.js";
import { listOf, t } from "../lib/words.js";

/** @param {View} view @param {Screen} screen */
export async function offerToStop(view, { send }) {
  const mustAsk = seatsElsewhere(view).length > 0;
  const yes = t(mustAsk ? "devices.stop.ask" : "play.menu.stop");
  if (await confirmFirst(t("play.menu.stop_question"), yes, outcomeOfStopping(view))) {
    await send({ ask_to_stop: true });
  }
}

/**
 * Gives the function that keeps a dialog open for as long as somebody wants to stop.
 * @param {Screen} screen
 */
export function stopRequests({ send, signal }) {
  /** @type {View} */
  let view;
  /** @type {{title: string, close: () => void} | undefined} */
  let shown;

  /** @param {string} title */
  function open(title) {
    // Closing it in any way is a "no".
    const onClose = () => {
      if (shown !== mine || signal.aborted) return;
      shown = undefined;
      send({ ask_to_stop: false });
    };
    const agree = () => send({ ask_to_stop: true });
    const content = () => [
      h("p", {}, outcomeOfStopping(view)),
      h(
        "div",
        { class: "row end" },
        button(t("devices.stop.play_on"), mine.close, { icon: "play" }),
        !hasAsked(view) && button(t("play.menu.stop"), agree, { icon: "flag", kind: "primary" }),
      ),
    ];
    const mine = { title, close: () => dialog.close() };
    const dialog = openDialog(title, content, { onClose });
    return mine;
  }

  return (/** @type {View} */ news) => {
    view = news;
    const [title, old] = [titleOfRequest(view), shown];
    if (title === old?.title) return;
    shown = undefined;
    old?.close();
    if (title) shown = open(title);
    else if (view.phase !== "finished") toast(t("devices.stop.refused"));
  };
}

/** @param {View} view */
function titleOfRequest(view) {
  const { would_stop, players, mine } = view;
  if (!would_stop.length || !mine.length) return undefined;
  const namesOf = (/** @type {number[]} */ seats) => listOf(seats.map((at) => players[at].name));
  if (!hasAsked(view)) {
    return t("devices.stop.asked", { names: namesOf(would_stop), count: would_stop.length });
  }
  const undecided = seatsElsewhere(view).filter((seat) => !would_stop.includes(seat));
  return t("devices.stop.waiting", { names: namesOf(undecided) });
}

/** @param {View} view */
function hasAsked({ would_stop, mine }) {
  return mine.some((seat) => would_stop.includes(seat));
}

/** @param {View} view */
function seatsElsewhere({ players, mine }) {
  return players.flatMap(({ sitter }, seat) =>
    sitter === "here" && !mine.includes(seat) ? [seat] : [],
  );
}

/** @param {View} view */
function outcomeOfStopping({ game, over }) {
  return t(`play.menu.stop_${over ? "played_out" : game}`);
}
