// Step 3: predict the count for a new pair, and watch the chart fill.

import { ask } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { keepChart, keptOpenings } from "./collection.js";
import { countHints, hintButton } from "./hints.js";
import { fetchOpening, openedPicture, playOut } from "./opening.js";

let tried = 0;

/** @type {import("../lesson.js").Step["show"]} */
export async function predict(scene, lesson) {
  const body = { tried, seen: keptOpenings() };
  const { a, b, top } = await ask("/api/explore/euclid/puzzle", { body });
  const stage = h("div", { class: "square-figure" }, openedPicture(top, [a, b]));
  const hints = countHints();

  /** @param {number} given */
  function hint(given) {
    scene.tell(hints[given - 1] ?? t("euclid.predict.start"));
    scene.offer(hintButton(hints, given, hint));
  }

  /** @param {number} guess */
  async function check(guess) {
    const opening = await fetchOpening(a, b);
    const { count } = opening.chart;
    tried += 1;
    keepChart(opening.chart);
    scene.tell("");
    scene.offer();
    scene.set(
      h("p", { class: "sum" }, t("euclid.predict.guess"), " ", h("b", { class: "slot" }, guess)),
    );
    if (!(await playOut(stage, opening))) return;
    if (guess === count) scene.tell(t("euclid.predict.right", { guess, count }), "good");
    else scene.tell(t("euclid.predict.wrong", { guess, count }));
    // Someone whose idea has just failed needs another go more than the explanation.
    const [another, next] = guess === count && tried > 1 ? ["", "primary"] : ["primary", ""];
    scene.offer(
      button(t("euclid.predict.another"), () => lesson.again(), { icon: "again", kind: another }),
      lesson.nextButton(next),
    );
  }

  scene.ask(t("euclid.predict.question", { a, b }));
  scene.draw(stage);
  scene.askNumber(t("euclid.predict.guess"), check);
  hint(0);
}
