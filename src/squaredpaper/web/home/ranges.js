// A card's tables or ranges. A tap on one begins its next game.

import { playRange } from "../game/launch.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { kindNamed } from "../lib/kinds.js";
import { TABLES } from "../lib/tables.js";
import { t } from "../lib/words.js";

/** @param {import("../shell/visit.js").Visit} visit @param {string} kind @param {number} size */
export function chooseRange(visit, kind, size) {
  const { ranges, range_tables } = kindNamed(kind);
  /** @param {{up_to?: number, tables?: number[]}} range */
  const play = (range) => playRange(visit, { kind, rows: size, columns: size, ...range });
  const tables = TABLES.map((table) =>
    button(`${kind === "division" ? "÷" : "×"}${table}`, () => play({ tables: [table] }), {
      "aria-label": t(`range.tables.${kind}`, { count: 1, tables: table }),
    }),
  );
  const whole = ranges.map(({ up_to, label }) =>
    button(label, () => play({ up_to }), { icon: "play", kind: "primary" }),
  );
  openDialog(t(`kind.${kind}.title`), () => [
    range_tables && h("div", { class: "tables" }, tables),
    h("div", { class: "ranges" }, whole),
    h("p", { class: "soft small" }, t("range.round")),
  ]);
}
