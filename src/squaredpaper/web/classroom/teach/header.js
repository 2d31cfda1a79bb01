// The page's header, which names the class that is open and holds its tools.

import { h } from "../../lib/dom.js";
import { namePage } from "../../lib/page.js";

/**
 * @param {string} title
 * @param {import("../../lib/dom.js").Child[]} tools
 */
export function setHeader(title, ...tools) {
  setTitle(title);
  document.querySelector(".header-tools")?.remove();
  document.querySelector("header")?.append(h("div", { class: "header-tools row" }, ...tools));
}

/** @param {string} title */
export function setTitle(title) {
  namePage(title);
  const heading = document.querySelector("h1");
  if (heading && heading.textContent !== title) heading.textContent = title;
}
