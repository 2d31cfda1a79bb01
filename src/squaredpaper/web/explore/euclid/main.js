// The investigation of Euclid's Game.

import { complain, linkValues } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { Lesson } from "../lesson.js";
import { challenge } from "./challenge.js";
import { collect } from "./collect.js";
import { keepChart } from "./collection.js";
import { map } from "./map.js";
import { fetchOpening } from "./opening.js";
import { predict } from "./predict.js";
import { why } from "./why.js";
import { wonder } from "./wonder.js";

const lesson = new Lesson(t("euclid.title"), "investigation", [
  { id: "collect", name: t("euclid.collect.name"), show: collect },
  { id: "wonder", name: t("euclid.wonder.name"), show: wonder },
  { id: "predict", name: t("euclid.predict.name"), show: predict },
  { id: "why", name: t("euclid.why.name"), show: why },
  { id: "challenge", name: t("euclid.challenge.name"), show: challenge },
  { id: "map", name: t("euclid.map.name"), show: map },
]);

async function followLink() {
  const [a, b, top] = ["a", "b", "top"].map((name) => linkValues().get(name) ?? undefined);
  if (a && b) await fetchOpening(a, b, top).then(({ chart }) => keepChart(chart), complain);
  await lesson.start();
}

addEventListener("hashchange", followLink);
await followLink();
