// Opening a board: by its code, from a file, or pasted from a spreadsheet.

import { button, dropDown, field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { pickFile } from "../lib/files.js";
import { gameChoices, kindNamed, rangeChoices } from "../lib/kinds.js";
import { openDialog } from "../lib/page.js";
import { t } from "../lib/words.js";
import { dialogForm, submitButton } from "./form.js";

/** @typedef {import("./draft.js").Draft} Draft */

const FILES = ".json,.csv,.tsv,.txt,.xlsx";

/** @param {Draft} draft */
export function openOpening(draft) {
  openDialog(t("maker.open.title"), [codeForm(draft), h("hr"), numbersForm(draft)]);
}

/** @param {Draft} draft */
function codeForm(draft) {
  const code = h("input", {
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  return dialogForm(
    () => draft.openCode(code.value),
    h(
      "div",
      { class: "maker-code-entry" },
      field(t("maker.code"), code),
      submitButton(t("maker.open.code")),
    ),
  );
}

/** @param {Draft} draft */
function numbersForm(draft) {
  const { kind, dice, top } = draft.order;
  const game = { kind, dice };
  const range = h("div");
  /** @param {import("../lib/kinds.js").Range} present */
  function offerRanges(present) {
    const { options, chosen } = rangeChoices(kindNamed(game.kind), present);
    game.dice = chosen.dice;
    const list = dropDown(options, chosen, (choice) => Object.assign(game, { dice: choice.dice }));
    fill(range, field(t("maker.numbers"), list));
  }
  offerRanges({ dice, top });
  const games = dropDown(gameChoices(), kind, (name) => {
    game.kind = name;
    offerRanges(kindNamed(name).choices[0]);
  });

  /** @type {Blob | null} A file is kept, so that it can be tried again as another game. */
  let file = null;
  const fileName = h("span", { class: "maker-file soft small" });
  const pasted = h("textarea", { rows: 3, spellcheck: "false" });
  pasted.addEventListener("input", () => {
    file = null;
    fill(fileName);
  });
  const choose = () =>
    pickFile(FILES, (picked) => {
      file = picked;
      fill(fileName, picked.name);
      form.requestSubmit();
    });
  const form = dialogForm(
    () => draft.openFile(file ?? new Blob([pasted.value]), game),
    h("div", { class: "maker-pair" }, field(t("maker.game"), games), range),
    field(t("maker.open.paste"), pasted),
    h(
      "div",
      { class: "row" },
      button(t("maker.open.file"), choose, { icon: "open" }),
      fileName,
      submitButton(t("common.open")),
    ),
  );
  return form;
}
