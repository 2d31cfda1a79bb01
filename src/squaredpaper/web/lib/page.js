// The frame of an ordinary screen.

import { icon } from "../draw/icons.js";
import { addressOf } from "./address.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * A header and a `main`. It also names the page.
 * @param {string} title
 * @param {Child} content
 * @param {Child} [tools] what stands at the right of the header
 */
export function page(title, content, tools) {
  namePage(title);
  return [
    h("header", { class: "page-header" }, homeLink(), h("h1", {}, title), tools),
    h("main", { class: "page stack" }, content),
  ];
}

/** @param {string} [title] left out on the front page */
export function namePage(title) {
  const name = title ? `${title} · Squared Paper` : "Squared Paper";
  if (document.title !== name) document.title = name;
}

export function homeLink() {
  const attributes = { class: "button round", href: addressOf(""), "aria-label": t("common.home") };
  return h("a", attributes, icon("home"));
}
