// Playing the board whose code is printed on a sheet.

import { playBoard } from "../game/launch.js";
import { button, textField } from "../lib/controls.js";
import { dialogForm } from "../lib/dialog-form.js";
import { openDialog } from "../lib/dialogs.js";
import { openBoardCode } from "../lib/host.js";
import { t } from "../lib/words.js";

/** @param {import("../shell/visit.js").Visit} visit @param {{code: string}} typed */
export function askForCode(visit, typed) {
  const form = dialogForm(async () => playBoard(visit, await openBoardCode({ code: typed.code })));
  const attributes = { autofocus: true, autocapitalize: "characters", spellcheck: "false" };
  openDialog(t("home.link.code"), () =>
    form.draw(
      textField(t("home.code"), typed, "code", attributes),
      button(t("common.play"), () => {}, { icon: "play", kind: "primary", type: "submit" }),
    ),
  );
}
