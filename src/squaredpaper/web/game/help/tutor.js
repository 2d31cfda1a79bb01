// Help in the panel: a step's picture, its small sum and a keypad. The keypad also takes the number
// that the board waits for after two misses.

/** @import {GameView, Help, Term} from "../../lib/types.js" */
/** @import {Contents} from "../panel.js" */

import { icon } from "../../draw/icons.js";
import { isDialogOpen } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { keypad, typeFromKeyboard } from "../../lib/keypad.js";
import { t } from "../../lib/words.js";
import { sumWithGap } from "../panel.js";

/** @type {Record<string, string>} */
const SIGNS = { "+": "plus", "−": "minus", "×": "times", "÷": "divided_by", "=": "is" };

/** @param {import("../screen.js").Screen} screen */
export function tutor({ send, update, signal }) {
  /** @type {typeof import("./pictures.js") | undefined} */
  let pictures;
  /** @type {import("./fill-ten.js").Moving} */
  let moving = { moved: [], held: null };
  let [typed, asked, pictured] = ["", "", ""];
  /** The `seq` at which the board began to wait. */
  let waitsSince = /** @type {number | null} */ (null);
  const typing = {
    get typed() {
      return typed;
    },
    set typed(text) {
      typed = text;
      update();
    },
  };

  addEventListener("keydown", onKey, { signal });

  /** A digit is meant for the keypad, wherever the focus is. @param {KeyboardEvent} event */
  function onKey({ key, target, ctrlKey, metaKey, altKey }) {
    const isInKeypad = target instanceof Element && target.closest(".keypad");
    if (!asked || isInKeypad || isDialogOpen() || ctrlKey || metaKey || altKey) return;
    typeFromKeyboard(typing, key);
  }

  /** Without its pictures, as when the network drops, help still asks its sums. */
  function load() {
    import("./pictures.js").then(
      (loaded) => {
        pictures = loaded;
        if (!signal.aborted) update();
      },
      () => {},
    );
  }

  /**
   * What help changes in the panel.
   * @param {GameView} view
   * @param {Help | null} help the view's, if it is about what the child is doing
   * @param {Term[] | null} waiting
   * @returns {Partial<Contents>}
   */
  function teach(view, help, waiting) {
    const gap = help?.sum ?? waiting;
    const showing = help ? `${help.picture} ${help.numbers}` : "";
    if (String(gap ?? "") !== asked) [typed, asked] = ["", String(gap ?? "")];
    if (showing !== pictured) [moving, pictured] = [{ moved: [], held: null }, showing];
    waitsSince = waiting ? (waitsSince ?? view.seq) : null;
    if (!help && !gap) return {};
    if (help && !pictures) load();

    const words = help ? wordsFor(help, view) : t("help.waiting");
    const enter = (/** @type {number} */ number) =>
      send(help?.sum ? { step: number } : { answer: number });
    return {
      ...reply(view, help, words, waitsSince === view.seq),
      picture: help && [
        wayAndSums(help),
        h(
          "div",
          { key: showing, class: "help" },
          pictures?.helpPicture(help, words, moving, update),
        ),
      ],
      ...(gap && {
        step: "help",
        spoken: inWords(gap),
        focusSurface: !waiting && view.options.help[view.actor ?? 0] === "always",
        asking: [h("div", { class: "gap" }, sumWithGap(gap, typed || null)), keypad(typing, enter)],
      }),
    };
  }

  /** @param {Help | null} help @param {number} top */
  const onChart = (help, top) => (help ? pictures?.chartHops(help, top) : undefined);
  return { teach, onChart };
}

/**
 * @param {GameView} view
 * @param {Help | null} help
 * @param {string} words
 * @param {boolean} beginsToWait
 * @returns {Partial<Contents>}
 */
function reply({ feedback, waiting }, help, words, beginsToWait) {
  if (help?.missed !== undefined) {
    return { prompt: t("help.slip", { given: help.missed }), mood: "again" };
  }
  if (feedback && waiting && beginsToWait) return { prompt: t("help.waiting"), mood: "tip" };
  if (feedback && feedback.verdict !== "right") return {};
  return { prompt: words, mood: help?.fits || help?.picture === "found" ? "right" : "tip" };
}

/** @param {Help} help @param {GameView} view */
function wordsFor({ picture, numbers: [a, b, c, d], squares, fits }, view) {
  const hasSum = view.game !== "squares" || !!view.question?.fact;
  if (view.waiting && hasSum && (squares || picture === "found")) return t("picture.type", { a });
  if (squares && !hasSum) return t(squares.length ? "help.yellow" : "help.no_yellow");
  const words = t(squares?.length === 0 ? "help.no_square" : `help.${picture}`, { a, b, c, d });
  if (fits === undefined || view.waiting) return words;
  return `${words} ${t(fits ? "help.fits" : "help.does_not_fit")}`;
}

/** The way's name, and the sums of it that are done. @param {Help} help */
function wayAndSums({ way, done = [] }) {
  return h(
    "p",
    { class: "way" },
    way && !done.length && h("b", {}, t(`help.way.${way}`)),
    done.slice(-2).map((terms) => h("span", { class: "done" }, icon("tick"), terms.join(" "))),
  );
}

/** @param {Term[]} terms */
function inWords(terms) {
  const said = terms.map((term) =>
    typeof term === "number" ? term : t(`picture.say.${term === null ? "gap" : SIGNS[term]}`),
  );
  return t("picture.say.question", { sum: said.join(" ") });
}
