// The chosen sheet as it will print, a page at a time.

import { button } from "../lib/controls.js";
import { h, memo } from "../lib/dom.js";
import { t } from "../lib/words.js";

/**
 * @param {string[]} pictures of each page, as SVG
 * @param {string} name
 * @param {{page: number}} place which page is shown, which the arrows change
 */
export function pagesOf(pictures, name, place) {
  const pages = pictures.length;
  const page = place.page < pages ? place.page : 0;
  const turn = (/** @type {number} */ step) => () => {
    place.page = (page + step + pages) % pages;
  };
  const turner = h(
    "div",
    { class: "row centred" },
    button(t("print.previous"), turn(-1), { icon: "back", kind: "quiet round" }),
    h("span", { "aria-live": "polite" }, t("print.page", { page: page + 1, pages })),
    button(t("print.next"), turn(1), { icon: "next", kind: "quiet round" }),
  );
  const picture = () => {
    const src = `data:image/svg+xml,${encodeURIComponent(pictures[page])}`;
    return h("img", { class: "large-sheet", src, alt: t("print.picture", { name }) });
  };
  return [pages > 1 && turner, memo([pictures, page, name], picture)];
}
