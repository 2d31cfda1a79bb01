// Under the front page: what this device holds, and where a teacher gets the rest.

import { icon } from "../draw/icons.js";
import { go } from "../lib/address.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { pickFile, saveFile } from "../lib/files.js";
import { openEverything, saveEverything } from "../lib/host.js";
import { allRemembered, remember } from "../lib/memory.js";
import { toast } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { t } from "../lib/words.js";
import { offline } from "./offline.js";

export function footer() {
  const sign = offline === "ready" ? "tick" : offline === "fetching" ? "clock" : "offline";
  return h(
    "footer",
    { class: "page site-footer soft small" },
    h(
      "div",
      { class: "row" },
      h("p", { "data-offline": offline }, icon(sign), " ", t(`site.offline.${offline}`)),
      button(t("site.device.title"), openDevice, { icon: "save", kind: "quiet" }),
    ),
    h("p", {}, t("site.for_teachers")),
  );
}

function openDevice() {
  navigator.storage?.persist?.();
  let [isOpening, problem] = [false, ""];

  /** @param {File} file */
  async function tryToOpen(file) {
    [isOpening, problem] = [true, ""];
    try {
      await open(file);
    } catch (error) {
      problem = explain(error);
    } finally {
      isOpening = false;
    }
  }

  const pick = () => pickFile(".json,application/json,text/plain", tryToOpen);
  openDialog(t("site.device.title"), () => [
    h("p", {}, t("site.device.kept_here")),
    h(
      "div",
      { class: "row" },
      button(t("site.device.save"), save, { icon: "save", kind: "primary" }),
      button(t("site.device.open"), pick, { icon: "open", disabled: isOpening }),
    ),
    isOpening && h("p", { class: "note", role: "status" }, t("site.device.opening")),
    problem && h("p", { class: "note warn", role: "alert" }, problem),
    h("p", {}, t("site.device.home_screen")),
    h("p", { class: "small" }, h("a", { href: "licences.txt" }, t("site.device.licences"))),
  ]);
}

async function save() {
  const day = new Date().toLocaleDateString("sv");
  saveFile(`squared-paper-${day}.json`, await saveEverything({ remembered: allRemembered() }));
}

/** @param {File} file */
async function open(file) {
  const { games, children, remembered } = await openEverything({
    file,
    remembered: allRemembered(),
  });
  for (const [key, value] of Object.entries(remembered)) remember(key, JSON.parse(value));
  go("", {}, { replace: true });
  const news = [
    games && t("site.device.opened", { count: games }),
    children && t("family.opened", { count: children }),
  ];
  toast(news.filter(Boolean).join(" ") || t("site.device.nothing_new"));
}
