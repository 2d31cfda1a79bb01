// Step 4: the explanation, for a child who asks for it. The child does each subtraction.

import { ask } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { askForPair } from "./opening.js";
import { cutRectangle, tiledRectangle } from "./rectangle.js";

/**
 * @typedef {object} Telling
 * @property {import("../scene.js").Scene} scene
 * @property {import("../lesson.js").Lesson} lesson
 * @property {import("../gallery.js").Chart} chart
 * @property {import("./rectangle.js").Explanation} why
 */

/** @type {import("../lesson.js").Step["show"]} */
export async function why(scene, lesson) {
  scene.ask(t("euclid.why.question"));
  scene.tell(t("euclid.why.gate"));
  scene.offer(
    button(t("euclid.why.not_yet"), () => lesson.go("predict"), { icon: "back" }),
    button(t("euclid.why.show"), () => begin({ scene, lesson }), { icon: "key", kind: "primary" }),
  );
}

/**
 * @param {Pick<Telling, "scene" | "lesson">} place
 * @param {{a: number, b: number}} [pair] left out, the server's worked example
 */
async function begin({ scene, lesson }, pair) {
  const query = pair ? `?a=${pair.a}&b=${pair.b}` : "";
  const { chart, why } = await ask(`/api/explore/euclid/explanation${query}`);
  const telling = { scene, lesson, chart, why };
  const rest = button(t("euclid.why.cut_rest"), () => squareLeft(telling), { icon: "fast" });
  scene.tell(t("euclid.why.cut_start", why));
  scene.offer(rest);
  cut(telling, 0);
  scene.ask(t("euclid.why.cut_question"));
}

/**
 * @param {Telling} telling
 * @param {number} made
 */
function cut(telling, made) {
  const { scene, why } = telling;
  if (made === why.cuts.length) return squareLeft(telling);
  const { longer, side, rest } = why.cuts[made];
  scene.draw(cutRectangle(why, made));
  scene.askUntilRight(`${longer} − ${side} =`, rest, () => {
    scene.tell(t("euclid.why.cut_done", { number: rest }), "good");
    cut(telling, made + 1);
  });
}

/** @param {Telling} telling */
function squareLeft(telling) {
  const { scene, why } = telling;
  scene.draw(cutRectangle(why, why.cuts.length));
  scene.tell(t("euclid.why.square", why), "good");
  scene.set();
  scene.offer(button(t("euclid.why.tile"), () => tile(telling), { icon: "grid", kind: "primary" }));
  scene.ask(t("euclid.why.square_question"));
}

/** @param {Telling} telling */
function tile(telling) {
  const { scene, why, chart } = telling;
  scene.draw(tiledRectangle(why));
  scene.tell(t("euclid.why.fits", why));
  scene.askUntilRight(t("euclid.why.steps"), chart.count, () => secret(telling));
  scene.offer(button(t("euclid.why.tell"), () => secret(telling), { icon: "bulb" }));
  scene.ask(t("euclid.why.count_question", why));
}

/** @param {Telling} telling */
function secret(telling) {
  const { scene, lesson, why, chart } = telling;
  const steps = [chart.a, chart.b].map((number, index) =>
    h("p", {}, t("euclid.why.steps_of", { number, count: why.ratio[index], step: why.step })),
  );
  const ratio = h("p", { class: "sum" }, `${chart.a} : ${chart.b} = ${why.ratio.join(" : ")}`);
  const own = () =>
    askForPair(t("euclid.why.own"), t("euclid.why.own_prompt"), t("euclid.why.show"), (opening) =>
      begin(telling, opening.chart),
    );
  scene.draw(tiledRectangle(why, chart));
  scene.tell(t("euclid.why.secret"), "good");
  scene.set(h("div", { class: "card" }, steps, ratio, h("p", {}, t("euclid.why.ratio", chart))));
  scene.offer(button(t("euclid.why.own"), own, { icon: "pencil" }), lesson.nextButton());
  scene.ask(t("euclid.why.secret_question"));
}
