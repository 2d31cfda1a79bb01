// The page that prints: choose a sheet, see it, and open its PDF.

import { request } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { recall, remember } from "../lib/memory.js";
import { complain, linkValues, startPage, toast } from "../lib/page.js";
import { language, t } from "../lib/words.js";
import { moreChoices, sides, sizes, usualChoices } from "./form.js";
import { gallery, nameOf } from "./gallery.js";
import { addressOf, BOARDS, fieldsOf, newSeed, OTHERS, OWN, traitsOf } from "./order.js";
import { Preview } from "./preview.js";

/** @typedef {import("./order.js").Order} Order */

const TYPING_MS = 200;

const order = linkedOrder();
const preview = new Preview();
const usual = h("div", { class: "options" });
const more = h("div", { class: "stack" });
const about = h("p", { class: "soft" });
const print = button(t("common.print"), "#", {
  icon: "print",
  kind: "primary large",
  target: "_blank",
  onclick: onPrint,
});
const shuffle = button(t("print.shuffle"), () => change({ seed: newSeed() }), { icon: "shuffle" });
const bar = h(
  "div",
  { class: "print-bar" },
  preview.trouble,
  h("div", { class: "row" }, print, shuffle),
);
let timer = 0;
let isRefused = false;
let printed = "sheet";

startPage(t("print.title")).append(
  h(
    "div",
    { class: "printing" },
    h(
      "section",
      { class: "card stack", "aria-label": t("print.choices") },
      gallery(order, chooseSheet),
      about,
      usual,
      h("details", {}, h("summary", {}, t("common.more")), more),
      h("a", { href: "/maker" }, t("print.make_your_own")),
    ),
    h("div", { class: "result" }, bar, preview.element),
  ),
);
addEventListener("hashchange", () => location.reload());
describe();
await refresh();
drawChoices();

/** @returns {Order} */
function linkedOrder() {
  const link = linkValues();
  const code = link.get("code") ?? "";
  const sheet = [...BOARDS, ...OTHERS].find((name) => name === link.get("sheet")) ?? BOARDS[0];
  const size = Math.trunc(Number(link.get("size"))) || 5;
  return {
    sheet: code ? OWN : sheet,
    code,
    size,
    columns: size,
    range: 0,
    method: "quick",
    copies: 1,
    perPage: 1,
    players: 2,
    instructions: false,
    odds: link.get("odds") === "true",
    title: "",
    names: "",
    paper: recall("paper", ""),
    language,
    seed: newSeed(),
  };
}

/** @param {string} sheet */
function chooseSheet(sheet) {
  change({ sheet, range: 0 });
  drawChoices();
}

function drawChoices() {
  fill(usual, usualChoices(order, change));
  fill(more, moreChoices(order, change));
}

/** @param {Partial<Order>} changes */
function change(changes) {
  Object.assign(order, changes);
  if (changes.paper) remember("paper", changes.paper);
  // The size has two controls. The one that was not used is redrawn, so that focus stays put.
  if (changes.size && changes.columns) {
    more.querySelector(".sides")?.replaceWith(sides(order, change));
  } else if (changes.size || changes.columns) {
    usual.querySelector(".sizes")?.replaceWith(sizes(order, change));
  }
  isRefused = false;
  describe();
  clearTimeout(timer);
  preview.element.setAttribute("aria-busy", "true");
  timer = setTimeout(refresh, "title" in changes || "names" in changes ? TYPING_MS : 0);
}

function describe() {
  const { isShuffled } = traitsOf(order.sheet);
  const made = order.copies > 1 ? "print.made.set" : `print.made.${order.method}`;
  about.textContent = t(isShuffled ? made : `print.about.${order.sheet}`);
  shuffle.hidden = !isShuffled && order.sheet !== "classic";
  print.setAttribute("href", addressOf(fieldsOf(order)) ?? "#");
  print.setAttribute("aria-disabled", String(isRefused));
}

async function refresh() {
  const shown = await preview.show(fieldsOf(order), nameOf(order.sheet));
  if (shown === undefined) return;
  isRefused = shown === null;
  if (shown) {
    order.paper ||= shown.paper;
    printed = shown.sheet;
  }
  describe();
}

/** @param {Event} event */
async function onPrint(event) {
  const body = fieldsOf(order);
  if (!isRefused && addressOf(body)) return;
  event.preventDefault();
  try {
    saveFile(`${printed}.pdf`, await (await request("/api/sheets", { body })).blob());
    toast(t("print.saved", { file: `${printed}.pdf` }));
  } catch (error) {
    complain(error);
  }
}
