// The front page: one tap to a game, and everything else below.

import { icon } from "../draw/icons.js";
import { button, choices, dropDown } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { kinds } from "../lib/kinds.js";
import { remember } from "../lib/memory.js";
import { language, languages, t } from "../lib/words.js";
import { gameCards } from "./cards.js";
import { openBoardCode } from "./code.js";
import { playersButton } from "./players.js";
import { USUAL_SIZES, usualSize } from "./start.js";
import { unfinishedGames } from "./unfinished.js";

const unfinished = await unfinishedGames();

/** @param {string} chosen */
function changeLanguage(chosen) {
  remember("language", chosen);
  location.reload();
}

/** @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toUpperCase() + name.slice(1);
}

const header = h(
  "header",
  { class: "page-header masthead" },
  h("img", { src: "/static/icon.svg", alt: "", width: 56, height: 56 }),
  h("h1", {}, "Squared Paper"),
  h(
    "label",
    { class: "language" },
    icon("globe"),
    dropDown(
      languages.map((code) => [code, ownName(code)]),
      language,
      changeLanguage,
      { "aria-label": t("home.language") },
    ),
  ),
);

const sizes = choices(
  t("home.size"),
  USUAL_SIZES.map((size) => [size, `${size}×${size}`]),
  usualSize(),
  (size) => remember("size", size),
);

/** @param {string} title @param {HTMLElement[]} links */
function shelf(title, ...links) {
  return h("section", { class: "links" }, h("h2", {}, title), ...links);
}

/**
 * @param {string} label
 * @param {string | (() => void)} action
 * @param {import("../draw/icons.js").IconName} name
 */
function link(label, action, name) {
  return button(label, action, { icon: name, kind: "quiet" });
}

const main = h(
  "main",
  { class: "page stack home" },
  h("div", { class: "row table-setting" }, playersButton(), sizes),
  unfinished,
  gameCards(kinds),
  h(
    "div",
    { class: "card elsewhere" },
    shelf(
      t("home.explore"),
      link(t("home.link.euclid"), "/euclid", "lens"),
      link(t("home.link.dice"), "/dice", "bars"),
      link(t("home.link.replay"), "/replay", "open"),
    ),
    shelf(
      t("home.paper"),
      link(t("home.link.print"), "/print", "print"),
      link(t("home.link.classic"), `/api/sheets?sheet=classic&language=${language}`, "grid"),
      link(t("home.link.code"), openBoardCode, "die"),
      link(t("home.link.maker"), "/maker", "pencil"),
    ),
    shelf(
      t("home.together"),
      link(t("home.link.join"), "/join", "key"),
      link(t("home.link.teach"), "/teach", "people"),
    ),
  ),
);
document.body.prepend(header, main);

// Coming back with the browser's own button must show the game that was just left.
addEventListener("pageshow", (event) => event.persisted && location.reload());
