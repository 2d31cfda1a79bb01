// A turn needs no reading: each of its steps shows a picture and a word or two. The whole sentence
// is for the ear, and any other sentence, such as a reply or a tip, is shown as it is.

/** @import {IconName} from "../draw/icons.js" */

import { icon } from "../draw/icons.js";
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @typedef {[sentence: string, cue: string, ...pictures: IconName[]]} Cue the first two are keys */

/** @type {Cue[]} */
const CUES = [
  ["play.your_roll", "cue.go", "die"],
  ["play.real.prompt", "cue.go", "hand", "die"],
  ["play.roll_again", "cue.again", "star", "die"],
  ["play.draw_again", "cue.again", "star", "pencil"],
  ["play.right", "cue.draw", "tick", "pencil"],
  ["play.draw", "cue.draw", "pencil"],
  ["kind.plain.find", "cue.draw", "pencil"],
  ["play.euclid.first", "cue.any", "hand", "square"],
  ["play.euclid.second", "cue.any", "hand", "square"],
  ["play.euclid.picked_0", "cue.two", "hand", "hand"],
  ["play.euclid.picked_1", "cue.another", "hand"],
  ["play.euclid.picked_2", "cue.find.subtraction", "hand", "square"],
];

/**
 * What is shown in place of a prompt, if anything.
 * @param {import("../lib/types.js").GameView} view
 * @param {Pick<import("./panel.js").Contents, "prompt" | "mood">} contents
 */
export function cueFor(view, { prompt, mood }) {
  if (view.actor === null) return null;
  const question = view.game === "squares" && view.question;
  const values = { ...view.players[view.actor], ...question };
  /** @type {Cue[]} */
  const cues = question
    ? [[question.prompt, findingCue(view.kind, question), "hand", "square"], ...CUES]
    : CUES;
  const found = cues.find(([sentence]) => t(sentence, values) === prompt);
  if (!found) return null;
  const [, words, ...pictures] = found;
  return h(
    "p",
    { class: classes("cue", mood), "aria-hidden": true },
    pictures.map(icon),
    h("span", {}, t(words, values)),
  );
}

/**
 * Once the sum is worked out, what is left is to find its square.
 * @param {string} kind
 * @param {import("../lib/types.js").RollQuestion} question
 */
function findingCue(kind, { fact, number }) {
  return fact && number !== null ? `cue.solved.${kind}` : `cue.find.${kind}`;
}
