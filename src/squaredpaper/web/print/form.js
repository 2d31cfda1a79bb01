// The choices for the chosen sheet: the usual ones in view, and the rest behind "More".

import { choices, dropDown, field, toggle } from "../lib/controls.js";
import { h, upTo } from "../lib/dom.js";
import { kindNamed } from "../lib/kinds.js";
import { languages, t } from "../lib/words.js";
import { traitsOf } from "./order.js";

/**
 * @typedef {import("./order.js").Order} Order
 * @typedef {(changes: Partial<Order>) => void} Change
 */

const USUAL_SIZES = [3, 4, 5, 7, 10];

/**
 * @param {Order} order
 * @param {Change} change
 */
export function usualChoices(order, change) {
  const { isNewBoard, isShuffled } = traitsOf(order.sheet);
  const ranges = isNewBoard ? kindNamed(order.sheet).choices : [];
  const copies = h("input", { type: "number", min: 1, max: 200, value: order.copies });
  copies.addEventListener("input", () => change({ copies: Math.trunc(Number(copies.value) || 1) }));
  return [
    isNewBoard && sizes(order, change),
    ranges.length > 1 &&
      field(
        t("print.numbers"),
        dropDown(
          ranges.map(({ label }, index) => [index, label]),
          order.range,
          (range) => change({ range }),
        ),
      ),
    isShuffled &&
      choices(
        t("print.method"),
        ["quick", "classic"].map((name) => [name, t(`print.${name}`)]),
        order.method,
        (method) => change({ method }),
      ),
    field(t("print.copies"), copies),
  ];
}

/**
 * @param {Order} order
 * @param {Change} change
 */
export function sizes(order, change) {
  const group = choices(
    t("print.size"),
    USUAL_SIZES.map((size) => [size, `${size}×${size}`]),
    order.size === order.columns ? order.size : 0,
    (size) => change({ size, columns: size }),
  );
  group.classList.add("sizes");
  return group;
}

/**
 * @param {Order} order
 * @param {Change} change
 */
export function sides(order, change) {
  return h(
    "div",
    { class: "row sides" },
    count(t("print.rows"), 1, 20, order.size, (size) => change({ size })),
    count(t("print.columns"), 1, 20, order.columns, (columns) => change({ columns })),
  );
}

/**
 * @param {Order} order
 * @param {Change} change
 */
export function moreChoices(order, change) {
  const { isNewBoard, isPlayable, hasNames, hasOdds } = traitsOf(order.sheet);
  const most = order.sheet === "euclid" ? 3 : 8;
  const players = Math.min(order.players, most);
  const perPage = choices(
    t("print.per_page"),
    [1, 2, 4, 6].map((number) => [number, number]),
    order.perPage,
    (perPage) => change({ perPage }),
  );
  const instructions = toggle(t("print.instructions"), order.instructions, (instructions) =>
    change({ instructions }),
  );
  return [
    options(isPlayable && perPage, isNewBoard && sides(order, change)),
    options(
      isPlayable && instructions,
      hasOdds && toggle(t("print.odds"), order.odds, (odds) => change({ odds })),
    ),
    options(
      words(t("print.own_title"), order.title, 60, (title) => change({ title })),
      hasNames && words(t("print.names"), order.names, 340, (names) => change({ names })),
      hasNames && count(t("print.players"), 2, most, players, (players) => change({ players })),
    ),
    options(paperChoice(order, change), languageChoice(order, change)),
  ];
}

/** @param {(Element | false)[]} controls */
function options(...controls) {
  return controls.some(Boolean) && h("div", { class: "options" }, controls);
}

/**
 * @param {Order} order
 * @param {Change} change
 */
function paperChoice(order, change) {
  return choices(
    t("print.paper"),
    ["a4", "letter"].map((name) => [name, t(`print.${name}`)]),
    order.paper,
    (paper) => change({ paper }),
  );
}

/**
 * @param {Order} order
 * @param {Change} change
 */
function languageChoice(order, change) {
  const named = (/** @type {string} */ code) => {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    return h("span", { lang: code }, name[0].toUpperCase() + name.slice(1));
  };
  return choices(
    t("print.language"),
    languages.map((code) => [code, named(code)]),
    order.language,
    (language) => change({ language }),
  );
}

/**
 * @param {string} label
 * @param {number} least
 * @param {number} most
 * @param {number} chosen
 * @param {(number: number) => void} onChoose
 */
function count(label, least, most, chosen, onChoose) {
  const numbers = upTo(most + 1).slice(least);
  return field(
    label,
    dropDown(
      numbers.map((number) => [number, String(number)]),
      chosen,
      onChoose,
    ),
  );
}

/**
 * @param {string} label
 * @param {string} value
 * @param {number} maxlength
 * @param {(text: string) => void} onType
 */
function words(label, value, maxlength, onType) {
  const input = h("input", { type: "text", value, maxlength, dir: "auto", autocomplete: "off" });
  input.addEventListener("input", () => onType(input.value));
  return field(label, input);
}
