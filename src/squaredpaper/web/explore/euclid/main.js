// The investigation of Euclid's Game: #/euclid?step=STEP, or #/euclid?a=84&b=36 to add a chart.

/** @import {SceneView} from "../lesson.js" */

import { USUAL_TOP } from "../../lib/constants.js";
import { euclidOpening } from "../../lib/host.js";
import { complain, toast } from "../../lib/messages.js";
import { t } from "../../lib/words.js";
import { Lesson } from "../lesson.js";
import { challenge } from "./challenge.js";
import { collect } from "./collect.js";
import { keepChart } from "./collection.js";
import { map } from "./map.js";
import { predict } from "./predict.js";
import { why } from "./why.js";
import { wonder } from "./wonder.js";

/** @typedef {(lesson: Lesson) => SceneView | Promise<SceneView>} Step */

/** @type {Record<string, Step>} */
const STEPS = { collect, wonder, predict, why, challenge, map };

/** @type {import("../../shell/visit.js").Screen} */
export default async function euclid(visit) {
  const lesson = new Lesson(visit, Object.keys(STEPS));
  if (visit.link.get("a") && visit.link.get("b")) await lesson.latest(keepLinkedChart(visit.link));
  return lesson.open(await STEPS[lesson.step](lesson), "investigation");
}

/** @param {URLSearchParams} link */
async function keepLinkedChart(link) {
  const [a, b, top] = [link.get("a"), link.get("b"), link.get("top") || USUAL_TOP].map(Number);
  if (![a, b, top].every(Number.isInteger)) return toast(t("euclid.pair.missing"));
  await euclidOpening({ a, b, top }).then(({ chart }) => keepChart(chart), complain);
}
