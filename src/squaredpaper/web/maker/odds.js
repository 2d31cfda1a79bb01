// The table of ways, chances and squares, which is its own bar chart.

import { h } from "../lib/dom.js";
import { language, t } from "../lib/words.js";

const PERCENT = new Intl.NumberFormat(language, {
  style: "percent",
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

/**
 * Whether some numbers are likelier than others, so that shading has something to show.
 * @param {import("./draft.js").Made} made
 */
export function isUneven({ odds: { numbers } }) {
  return numbers.some(({ ways }) => ways !== numbers[0].ways);
}

/** @param {import("./draft.js").Made} made */
export function oddsTable({ odds: { rolls, numbers } }) {
  const most = Math.max(...numbers.map(({ ways }) => ways));
  const heads = [
    t("maker.odds.number"),
    t("maker.odds.ways", { rolls }),
    t("maker.odds.chance"),
    t("maker.odds.squares"),
  ];
  const rows = numbers.map(({ number, ways, squares }) =>
    h(
      "tr",
      { "data-number": number, style: { "--likely": ways / most } },
      h("th", { scope: "row" }, number),
      h("td", {}, ways),
      h("td", { class: "chance" }, h("span", {}, PERCENT.format(ways / rolls)), h("i")),
      h("td", {}, squares),
    ),
  );
  const columns = heads.map((head) => h("th", { scope: "col" }, head));
  return h("table", {}, h("thead", {}, h("tr", {}, columns)), h("tbody", {}, rows));
}

/**
 * Marks one number's row, or none.
 * @param {HTMLElement} holder
 * @param {number | null} number
 */
export function markNumber(holder, number) {
  for (const row of holder.querySelectorAll("tr")) {
    row.classList.toggle("marked", row.dataset.number === String(number));
  }
}
