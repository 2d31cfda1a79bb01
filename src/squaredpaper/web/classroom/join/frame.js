// The frame of each step of joining.

import { classes, h } from "../../lib/dom.js";
import { homeLink, namePage } from "../../lib/page.js";
import { t } from "../../lib/words.js";

/**
 * What is shown until the signal is aborted.
 * @typedef {(signal: AbortSignal) => import("../../shell/visit.js").View} Step
 */

/**
 * @param {string} title
 * @param {import("../../lib/dom.js").Child} content
 * @param {{isForm?: boolean}} [more]
 */
export function frame(title, content, { isForm = false } = {}) {
  namePage(t("join.title"));
  return h(
    "main",
    { class: classes("join", isForm && "with-form") },
    isForm && homeLink(),
    h("h1", { tabindex: -1, ref: takeFocus }, title),
    content,
  );
}

/** @param {HTMLElement} heading */
function takeFocus(heading) {
  if (document.activeElement === document.body) heading.focus();
}
