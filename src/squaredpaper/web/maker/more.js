// The choices behind "More": any size, any dice or spinners, times tables and the largest number.

import { textField } from "../lib/controls.js";
import { dialogForm } from "../lib/dialog-form.js";
import { openDialog } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { kindNamed } from "../lib/kinds.js";
import { TABLE_LENGTH, tablesPicker } from "../lib/tables.js";
import { t } from "../lib/words.js";
import { typedDie, typedNumber } from "./typed.js";

/** @typedef {Record<"rows" | "columns" | "top" | "first" | "second", string>} MoreForm */

const USUAL_FACES = "6";

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./main.js").Work} work
 */
export function openMore(draft, work) {
  const { order } = draft;
  const kind = kindNamed(order.kind);
  const [first = "", second = ""] = order.dice.map((die) => [die].flat().join(" "));
  const size = { rows: `${order.rows}`, columns: `${order.columns}` };
  work.more ??= { ...size, top: `${order.top ?? ""}`, first, second };
  const typed = work.more;
  const dice = /** @type {const} */ (["first", "second"]).slice(0, order.dice.length);

  const form = dialogForm(async () => {
    await draft.make({
      rows: typedNumber(typed.rows),
      columns: typedNumber(typed.columns),
      dice: dice.map((name) => typedDie(typed[name])),
      top: typed.top.trim() ? typedNumber(typed.top) : null,
    });
    dialog.close();
  });

  /** @param {number[] | null} spinner */
  function tickTables(spinner) {
    typed.first = spinner?.join(" ") ?? USUAL_FACES;
    if (typed.second === USUAL_FACES) typed.second = String(TABLE_LENGTH);
  }

  /** @param {keyof MoreForm} name */
  const numberField = (name) =>
    textField(t(`maker.more.${name}`), typed, name, { inputmode: "numeric", size: 4 });
  /** @param {keyof MoreForm} name */
  const dieField = (name) =>
    textField(t(`maker.more.${dice.length > 1 ? name : "die"}`), typed, name, { size: 8 });
  const content = () =>
    form.draw(
      h("div", { class: "maker-pair" }, numberField("rows"), numberField("columns")),
      kind.tables && tablesPicker(t("maker.more.tables"), typedDie(typed.first), tickTables),
      kind.other_dice && [h("div", { class: "maker-pair" }, dice.map(dieField)), hint("dice")],
      kind.other_top && [numberField("top"), hint("top")],
      h(
        "div",
        { class: "row end" },
        h("button", { class: "button primary" }, t("maker.more.make")),
      ),
    );
  const onClose = () => Object.assign(work, { more: null });
  const dialog = openDialog(t("maker.more.open"), content, { onClose });
}

/** @param {string} name */
function hint(name) {
  return h("p", { class: "soft small" }, t(`maker.more.${name}_hint`));
}
