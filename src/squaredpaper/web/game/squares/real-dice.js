// The children roll their own dice, and tap in the faces one die at a time.

import { diePicture, facesOf } from "../../draw/dice.js";
import { icon } from "../../draw/icons.js";
import { button } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { focusOn } from "../../lib/render.js";
import { t } from "../../lib/words.js";

/**
 * @typedef {import("../../draw/dice.js").Die} Die
 * @typedef {Pick<import("./panel.js").Turn, "faces" | "setFaces">} TappedIn
 */

const FACES_IN_A_ROW = 6;

/** @param {Die[]} dice */
export function fitInPanel(dice) {
  return dice.every((die) => facesOf(die).length <= FACES_IN_A_ROW);
}

/**
 * Dice that were tapped in here wear a rubber, and a tap on them asks for the faces again.
 * @param {import("../../lib/dom.js").Child} dice
 * @param {import("../../lib/types.js").SquaresGameView} view
 * @param {import("../screen.js").Screen} screen
 */
export function correctable(dice, { typist, mine, paused }, { send }) {
  if (typist === null || paused || !mine.includes(typist)) return dice;
  const label = t("play.real.change");
  const onclick = () => send({ unroll: true });
  return h(
    "button",
    { type: "button", class: "correctable undo", "aria-label": label, title: label, onclick },
    dice,
    icon("erase"),
  );
}

/**
 * @param {Die[]} dice
 * @param {TappedIn} tappedIn
 * @param {(faces: number[]) => void} onRolled
 */
export function realDice(dice, tappedIn, onRolled) {
  if (fitInPanel(dice)) return facePicker(dice, tappedIn, onRolled);
  const open = () => {
    /** @type {TappedIn} */
    const own = { faces: [], setFaces: (faces) => Object.assign(own, { faces }) };
    const dialog = openDialog(t("play.real.enter"), () =>
      facePicker(dice, own, (faces) => {
        dialog.close();
        onRolled(faces);
      }),
    );
  };
  return button(t("play.real.enter"), open, { icon: "die", kind: "primary large" });
}

/**
 * @param {Die[]} dice
 * @param {TappedIn} tappedIn
 * @param {(faces: number[]) => void} onRolled
 */
function facePicker(dice, { faces, setFaces }, onRolled) {
  /** @param {number[]} picked */
  function pick(picked) {
    if (picked.length === dice.length) return onRolled(picked);
    setFaces(picked);
    focusOn(".face-button");
  }

  const die = dice[faces.length];
  const label = t(faces.length ? "play.real.second" : "play.real.first");
  const buttons = [...new Set(facesOf(die))].map((face) =>
    h(
      "button",
      { type: "button", class: "face-button", onclick: () => pick([...faces, face]) },
      diePicture(face, die, String(face)),
    ),
  );
  const sofar = dice.map((each, at) => diePicture(faces[at] ?? null, each));
  const erase = button(t("common.keypad.erase"), () => pick([]), {
    icon: "erase",
    kind: "round quiet",
  });
  return h(
    "div",
    { class: "real-dice" },
    h("div", { class: "faces", role: "group", "aria-label": label }, buttons),
    dice.length > 1 && h("div", { class: "so-far" }, sofar, faces.length > 0 && erase),
  );
}
