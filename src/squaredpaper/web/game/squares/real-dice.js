// The children roll their own dice, and tap in the faces one die at a time.

import { diePicture, facesOf } from "../../draw/dice.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { openDialog } from "../../lib/page.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../draw/dice.js").Die} Die */

const FACES_IN_A_ROW = 6;

/**
 * @param {Die[]} dice
 * @param {(faces: number[]) => void} onRolled
 */
export function realDice(dice, onRolled) {
  if (dice.every((die) => facesOf(die).length <= FACES_IN_A_ROW)) return facePicker(dice, onRolled);
  const open = () => {
    const picker = facePicker(dice, (faces) => {
      dialog.close();
      onRolled(faces);
    });
    const dialog = openDialog(t("play.real.enter"), picker);
  };
  return button(t("play.real.enter"), open, { icon: "die", kind: "primary large" });
}

/**
 * @param {Die[]} dice
 * @param {(faces: number[]) => void} onRolled
 */
function facePicker(dice, onRolled) {
  const element = h("div", { class: "real-dice" });

  /** @param {number[]} faces */
  function pick(faces) {
    if (faces.length === dice.length) return onRolled(faces);
    show(faces);
    element.querySelector("button")?.focus();
  }

  /** @param {number[]} faces those tapped in so far */
  function show(faces) {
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
    fill(
      element,
      h("div", { class: "faces", role: "group", "aria-label": label }, buttons),
      dice.length > 1 && h("div", { class: "so-far" }, sofar, faces.length > 0 && erase),
    );
  }

  show([]);
  return element;
}
