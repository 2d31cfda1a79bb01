// The page of one game: /play#game=ID&token=TOKEN.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { linkValues, startPage } from "../lib/page.js";
import { tokenFor } from "../lib/shelf.js";
import { t } from "../lib/words.js";
import { mountGame } from "./screen.js";

const root = h("div");
document.body.prepend(root);
addEventListener("hashchange", () => location.reload());

function showNoGame() {
  fill(root);
  startPage(t("play.lost.title")).append(
    h("p", { class: "card" }, t("play.lost.why")),
    h("p", {}, button(t("common.home"), "/", { icon: "home", kind: "primary" })),
  );
}

const id = linkValues().get("game");
const token = linkValues().get("token") ?? (id && (await tokenFor(id).catch(() => null)));
if (id && token) mountGame(root, { id, token, onRefused: showNoGame });
else showNoGame();
