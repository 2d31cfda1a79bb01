// The dice experiment.

import { choices } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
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

/** Each with a sum to stand for it: a × alone would look like a way to close the page. */
const KINDS = [
  ["addition", "3+4"],
  ["multiplication", "3×4"],
];

const kinds = h("div", { class: "kinds" });
const lesson = new Lesson(t("dice.title"), "dice", steps, kinds);

/** @param {string} kind */
function useKind(kind) {
  chooseKind(kind);
  lesson.link = { kind };
}

/** @param {string} chosen */
function offerKinds(chosen) {
  /** @type {[string, import("../../lib/dom.js").Child][]} */
  const options = KINDS.map(([kind, sum]) => [
    kind,
    [h("b", {}, sum), " ", h("span", { class: "unseen" }, t(`kind.${kind}.name`))],
  ]);
  const onChoose = (/** @type {string} */ kind) => {
    useKind(kind);
    lesson.again();
  };
  fill(kinds, choices(t("dice.kind"), options, chosen, onChoose));
}

function followLink() {
  const link = linkValues();
  const [kind] = KINDS.find(([name]) => name === link.get("kind")) ?? KINDS[0];
  const game = link.get("game");
  useKind(kind);
  offerKinds(kind);
  if (game) showGame(game, link.get("token"));
  return lesson.start(game ? "mine" : undefined);
}

addEventListener("hashchange", followLink);
await followLink();
