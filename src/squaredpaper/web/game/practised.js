// The end of Today's game: what each child practised, and what is newly known.

import { icon } from "../draw/icons.js";
import { emblem } from "../draw/looks.js";
import { button } from "../lib/controls.js";
import { isDialogOpen, openDialog } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { todaysEnding } from "../lib/host.js";
import { t } from "../lib/words.js";

/** @param {import("./screen.js").Screen} screen */
export async function showPractised({ access, signal }) {
  const { children } = await todaysEnding(access);
  if (signal.aborted || isDialogOpen()) return;
  const dialog = openDialog(t("family.ending.title"), () => [
    children.map(practisedBy),
    h(
      "div",
      { class: "row end" },
      button(t("common.done"), () => dialog.close(), { icon: "tick", kind: "primary" }),
    ),
  ]);
}

/** @param {import("../lib/types.js").Practised} child */
function practisedBy({ name, look, practised, newly_known }) {
  const others = practised.filter((fact) => !newly_known.includes(fact));
  return h(
    "section",
    { class: `stack practised look-${look}` },
    h("h3", {}, emblem(look), " ", h("bdi", {}, name)),
    h(
      "p",
      {},
      t(practised.length ? "family.ending.count" : "family.ending.none", {
        count: practised.length,
      }),
    ),
    newly_known.length > 0 && [
      h("p", {}, h("b", {}, t("family.ending.newly_known"))),
      h(
        "ul",
        { class: "newly-known" },
        newly_known.map((fact) => h("li", {}, icon("tick"), fact)),
      ),
      others.length > 0 && h("p", {}, t("family.ending.others")),
    ],
    others.length > 0 &&
      h(
        "ul",
        {},
        others.map((fact) => h("li", {}, fact)),
      ),
  );
}
