// The dice experiment.

import { choices } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { linkValues } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { Lesson } from "../lesson.js";
import { count } from "./count.js";
import { chooseKind } from "./findings.js";
import { mine, showGame } from "./mine.js";
import { place } from "./place.js";
import { roll } from "./roll.js";
import { share } from "./share.js";
import { table } from "./table.js";

const steps = [
  { id: "table", name: t("dice.table.name"), show: table },
  { id: "count", name: t("dice.count.name"), show: count },
  { id: "roll", name: t("dice.roll.name"), show: roll },
  { id: "mine", name: t("dice.mine.name"), show: mine },
  { id: "share", name: t("dice.share.name"), show: share },
  { id: "place", name: t("dice.place.name"), show: place },
];

/**
 * @param {string} sign
 * @param {string} name
 */
function signed(sign, name) {
  return [h("b", { "aria-hidden": true }, sign), h("span", { class: "unseen" }, name)];
}

const kinds = choices(
  t("dice.kind"),
  [
    ["addition", signed("+", t("kind.addition.name"))],
    ["multiplication", signed("×", t("kind.multiplication.name"))],
  ],
  "addition",
  (kind) => {
    chooseKind(kind);
    lesson.again();
  },
);
kinds.classList.add("kinds");
const lesson = new Lesson(t("dice.title"), "dice", steps, kinds);

function followLink() {
  const game = linkValues().get("game");
  if (game) showGame(game, linkValues().get("token"));
  return lesson.start(game ? "mine" : undefined);
}

addEventListener("hashchange", followLink);
await followLink();
