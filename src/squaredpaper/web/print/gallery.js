// The pictures of the sheets, to choose from.

import { icon } from "../draw/icons.js";
import { choices } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/words.js";
import { BOARDS, OTHERS, OWN } from "./order.js";

/** @param {string} sheet */
export function nameOf(sheet) {
  return BOARDS.includes(sheet) ? t(`kind.${sheet}.name`) : t(`print.sheet.${sheet}`);
}

/**
 * @param {import("./order.js").Order} order
 * @param {(sheet: string) => void} onChoose
 */
export function gallery(order, onChoose) {
  const sheets = [...(order.code ? [OWN] : []), ...BOARDS, ...OTHERS];
  const group = choices(
    t("print.choose"),
    sheets.map((sheet) => [sheet, [picture(sheet), h("span", {}, nameOf(sheet))]]),
    order.sheet,
    onChoose,
  );
  group.classList.add("sheets");
  return group;
}

/** @param {string} sheet */
function picture(sheet) {
  if (sheet === OWN) return h("span", { class: "small-sheet" }, icon("pencil"));
  const src = `/api/sheets/picture?${new URLSearchParams({ sheet, language })}`;
  return h("img", { class: "small-sheet", src, alt: "" });
}
