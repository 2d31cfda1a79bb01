// Opening a link: #/open?… gives way to its game, so Back and a reload never come here again.

import { addressOf } from "../lib/address.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { explain, isRefused } from "../lib/refusal.js";
import { redraw } from "../lib/render.js";
import { t } from "../lib/words.js";
import { playLink } from "./play.js";

/** @type {import("../shell/visit.js").Screen} */
export default function open(visit) {
  let problem = "";
  let mayPass = false;

  function begin() {
    problem = "";
    playLink(visit, location.hash).catch((error) => {
      problem = explain(error);
      mayPass = isRefused(error, "offline", "failed");
      redraw();
    });
  }

  begin();
  return () => {
    if (!problem) return page(t("link.opening"), null);
    return page(t("link.failed"), [
      h("p", { class: "note warn", role: "alert" }, problem),
      h(
        "p",
        { class: "row" },
        mayPass && button(t("common.retry"), begin, { icon: "again" }),
        button(t("common.home"), addressOf(""), { icon: "home", kind: "primary" }),
      ),
    ]);
  };
}
