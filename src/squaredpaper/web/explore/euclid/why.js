// Step 4: the explanation, for a child who asks for it. The child does each subtraction.

/** @import {ExplainedChart} from "../../lib/types.js" */
/** @import {Scene} from "../scene.js" */

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { euclidExplanation } from "../../lib/host.js";
import { t } from "../../lib/words.js";
import { pairDialog } from "./pair.js";
import { cutRectangle, tiledRectangle } from "./rectangle.js";

/** @type {import("./main.js").Step} */
export function why(lesson) {
  const { askUntilRight } = lesson.stage;
  /** @type {{explained: ExplainedChart | null, part: string, cuts: number}} */
  const work = lesson.keep({ explained: null, part: "cut", cuts: 0 });
  const askForOwn = pairDialog(lesson, "euclid.why.own", t("euclid.why.show"), ({ chart }) =>
    begin({ a: chart.a, b: chart.b }),
  );
  const turnTo = (/** @type {string} */ part) => () => {
    [work.part, lesson.typing.typed] = [part, ""];
  };
  /** @type {Record<string, (explained: ExplainedChart) => Scene>} */
  const parts = { cut, squareLeft, tile, secret };
  return () => (work.explained ? parts[work.part](work.explained) : gate());

  /** @param {{a?: number, b?: number}} pair with no numbers, the host's worked example */
  async function begin(pair) {
    const explained = await lesson.latest(euclidExplanation(pair));
    Object.assign(work, { explained, part: "cut", cuts: 0 });
  }

  /** @returns {Scene} */
  function gate() {
    return {
      question: t("euclid.why.question"),
      talk: t("euclid.why.gate"),
      buttons: [
        button(t("euclid.why.not_yet"), () => lesson.go("predict"), { icon: "back" }),
        button(t("euclid.why.show"), () => begin({}), { icon: "key", kind: "primary" }),
      ],
    };
  }

  /** @param {ExplainedChart} explained @returns {Scene} */
  function cut({ why }) {
    const [last, { longer, side, rest }] = [why.cuts[work.cuts - 1], why.cuts[work.cuts]];
    return {
      question: t("euclid.why.cut_question"),
      figure: cutRectangle(why, work.cuts),
      talk: last ? t("euclid.why.cut_done", { number: last.rest }) : t("euclid.why.cut_start", why),
      mood: last && "good",
      work: askUntilRight(`${longer} − ${side} =`, rest, () => {
        work.cuts += 1;
        if (work.cuts === why.cuts.length) work.part = "squareLeft";
      }),
      buttons: button(t("euclid.why.cut_rest"), turnTo("squareLeft"), { icon: "fast" }),
    };
  }

  /** @param {ExplainedChart} explained @returns {Scene} */
  function squareLeft({ why }) {
    return {
      question: t("euclid.why.square_question"),
      figure: cutRectangle(why, why.cuts.length),
      talk: t("euclid.why.square", why),
      mood: "good",
      buttons: button(t("euclid.why.tile"), turnTo("tile"), { icon: "grid", kind: "primary" }),
    };
  }

  /** @param {ExplainedChart} explained @returns {Scene} */
  function tile({ why, chart }) {
    return {
      question: t("euclid.why.count_question", why),
      figure: tiledRectangle(why),
      talk: t("euclid.why.fits", why),
      work: askUntilRight(t("euclid.why.steps"), chart.count, turnTo("secret")),
      buttons: button(t("euclid.why.tell"), turnTo("secret"), { icon: "bulb" }),
    };
  }

  /** @param {ExplainedChart} explained @returns {Scene} */
  function secret({ why, chart }) {
    const steps = [chart.a, chart.b].map((number, index) =>
      h("p", {}, t("euclid.why.steps_of", { number, count: why.ratio[index], step: why.step })),
    );
    const ratio = h("p", { class: "sum" }, `${chart.a} : ${chart.b} = ${why.ratio.join(" : ")}`);
    return {
      question: t("euclid.why.secret_question"),
      figure: tiledRectangle(why, chart),
      talk: t("euclid.why.secret"),
      mood: "good",
      work: h("div", { class: "card" }, steps, ratio, h("p", {}, t("euclid.why.ratio", chart))),
      buttons: [button(t("euclid.why.own"), askForOwn, { icon: "pencil" }), lesson.nextButton()],
    };
  }
}
