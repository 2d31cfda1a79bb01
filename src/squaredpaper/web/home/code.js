// Playing the board whose code is printed on a sheet.

import { playBoard } from "../game/launch.js";
import { ask } from "../lib/api.js";
import { button, field } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { explain, openDialog } from "../lib/page.js";
import { t } from "../lib/words.js";

export function openBoardCode() {
  const input = h("input", {
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const trouble = h("p", { class: "note warn", role: "alert" });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await playBoard(await ask("/api/boards/open", { body: { code: input.value } }));
    } catch (error) {
      trouble.textContent = explain(error);
    }
  }

  const play = button(t("common.play"), () => {}, {
    icon: "play",
    kind: "primary",
    type: "submit",
  });
  openDialog(
    t("home.link.code"),
    h("form", { class: "stack", onsubmit }, field(t("home.code"), input), trouble, play),
  );
}
