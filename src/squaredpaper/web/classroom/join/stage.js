// The join page shows one thing at a time, and whatever it replaces is told to stop.

import { fill, h } from "../../lib/dom.js";
import { homeLink, namePage } from "../../lib/page.js";
import { t } from "../../lib/words.js";

export const root = h("div");
document.body.prepend(root);

let stopLast = () => {};

/** @param {() => void} [stop] is called when the next step begins */
export function beginStep(stop = () => {}) {
  stopLast();
  stopLast = stop;
}

/**
 * @param {string} title
 * @param {import("../../lib/dom.js").Child} content
 * @param {{home?: boolean}} [more]
 */
export function showScreen(title, content, { home = false } = {}) {
  namePage(t("join.title"));
  const heading = h("h1", { tabindex: -1 }, title);
  fill(root, h("main", { class: "join" }, home && homeLink(), heading, content));
  heading.focus();
  return heading;
}
