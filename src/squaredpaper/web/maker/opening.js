// Opening a board: by its code, from a file, or pasted from a spreadsheet.

import { button, dropDown, field, textField } from "../lib/controls.js";
import { dialogForm } from "../lib/dialog-form.js";
import { openDialog } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { pickFile } from "../lib/files.js";
import { gameChoices, kindNamed, rangeChoices } from "../lib/kinds.js";
import { t } from "../lib/words.js";

/**
 * @typedef {import("../lib/kinds.js").Range & {code: string, kind: string, pasted: string}} OpeningForm
 */

const FILES = ".json,.csv,.tsv,.txt,.xlsx";

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./main.js").Work} work
 */
export function openOpening(draft, work) {
  const { kind, dice, top } = draft.order;
  work.opening ??= { code: "", pasted: "", kind, dice, top };
  const given = work.opening;
  /** @type {File | null} A file is kept, so that it can be tried again as another game. */
  let file = null;
  const byCode = dialogForm(() => draft.openCode(given.code).then(dialog.close));
  const byNumbers = dialogForm(() =>
    draft.openFile(file ?? new Blob([given.pasted]), given).then(dialog.close),
  );
  const content = () => [byCode.draw(codeEntry()), h("hr"), byNumbers.draw(numbersEntry())];
  const onClose = () => Object.assign(work, { opening: null });
  const dialog = openDialog(t("maker.open.title"), content, { onClose });

  function codeEntry() {
    const attributes = { autocapitalize: "characters", spellcheck: "false" };
    return h(
      "div",
      { class: "maker-code-entry" },
      textField(t("maker.code"), given, "code", attributes),
      h("button", { class: "button primary" }, t("maker.open.code")),
    );
  }

  function numbersEntry() {
    const games = dropDown(gameChoices(), given.kind, (name) => {
      given.kind = name;
      chooseRange(kindNamed(name).choices[0]);
    });
    const { options, chosen } = rangeChoices(kindNamed(given.kind), given);
    const ranges = field(t("maker.numbers"), dropDown(options, chosen, chooseRange));
    /** @param {{target: HTMLTextAreaElement}} event */
    const oninput = ({ target }) => {
      [given.pasted, file] = [target.value, null];
    };
    const pasted = h("textarea", { value: given.pasted, rows: 3, spellcheck: "false", oninput });
    return [
      h("div", { class: "maker-pair" }, field(t("maker.game"), games), ranges),
      field(t("maker.open.paste"), pasted),
      h(
        "div",
        { class: "row" },
        button(t("maker.open.file"), () => pickFile(FILES, useFile), { icon: "open" }),
        h("span", { class: "maker-file soft small" }, file?.name),
        h("button", { class: "button primary" }, t("common.open")),
      ),
    ];
  }

  /** @param {import("../lib/kinds.js").Range} range */
  function chooseRange(range) {
    [given.dice, given.top] = [range.dice, range.top];
  }

  /** @param {File} picked */
  function useFile(picked) {
    file = picked;
    return byNumbers.send();
  }
}
