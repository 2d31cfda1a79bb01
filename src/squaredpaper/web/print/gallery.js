// The pictures of the sheets, to choose from.

import { icon } from "../draw/icons.js";
import { choices } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { sheetPicture } from "../lib/host.js";
import { kinds } from "../lib/kinds.js";
import { language, t } from "../lib/words.js";
import { OFFERED, OWN } from "./order.js";

/** @param {string} sheet */
export function sheetName(sheet) {
  const isKind = kinds.some(({ name }) => name === sheet);
  return t(isKind ? `kind.${sheet}.name` : `print.sheet.${sheet}`);
}

/**
 * @param {import("../shell/visit.js").Visit} visit
 * @param {import("./order.js").Chosen} chosen
 * @param {(sheet: string) => void} onChoose
 * @returns {import("../shell/visit.js").View}
 */
export function openGallery(visit, chosen, onChoose) {
  /** @type {Map<string, string>} */
  const pictures = new Map();
  for (const sheet of OFFERED) {
    const asked = visit.latest()(sheetPicture({ sheet, language }, visit.signal));
    // A sheet can be chosen by its name alone, so a picture that does not come is no trouble.
    asked.then(
      (picture) => pictures.set(sheet, URL.createObjectURL(picture)),
      () => {},
    );
  }
  visit.signal.addEventListener("abort", () => {
    for (const address of pictures.values()) URL.revokeObjectURL(address);
  });

  /** @param {string} sheet */
  function face(sheet) {
    const src = pictures.get(sheet);
    const picture = src
      ? h("img", { class: "small-sheet", src, alt: "" })
      : h("span", { class: "small-sheet" }, sheet === OWN && icon("pencil"));
    return [picture, h("span", {}, sheetName(sheet))];
  }

  const sheets = chosen.code ? [OWN, ...OFFERED] : OFFERED;
  return () => {
    const group = choices(
      t("print.choose"),
      sheets.map((sheet) => [sheet, face(sheet)]),
      chosen.sheet,
      onChoose,
    );
    return h("div", { class: "sheets" }, group);
  };
}
