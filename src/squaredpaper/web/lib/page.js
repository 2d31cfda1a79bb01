// What every page has: a header, messages, dialogs, and its link's values.

import { icon } from "../draw/icons.js";
import { Refusal } from "./api.js";
import { button } from "./controls.js";
import { classes, h } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

const TOAST_MS = 6000;
const ANNOUNCEMENTS_KEPT = 4;

const announcements = h("div", { class: "unseen", role: "log" });
document.body.append(announcements);

/**
 * Names the page, and gives its header and its empty `main`.
 * @param {string} title
 * @param {Child[]} tools what stands at the right of the header
 */
export function startPage(title, ...tools) {
  namePage(title);
  const main = h("main", { class: "page stack" });
  const header = h("header", { class: "page-header" }, homeLink(), h("h1", {}, title), ...tools);
  document.body.prepend(header, main);
  return main;
}

/** @param {string} title */
export function namePage(title) {
  document.title = `${title} · Squared Paper`;
}

export function homeLink() {
  return h("a", { class: "button round", href: "/", "aria-label": t("common.home") }, icon("home"));
}

/** The values after `#` in the address, which never reach the server or its logs. */
export function linkValues() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * Tells a screen reader.
 * @param {string} text
 */
export function announce(text) {
  announcements.append(h("p", {}, text));
  if (announcements.children.length > ANNOUNCEMENTS_KEPT) announcements.firstChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const message = h("p", { class: "toast", role: "alert" }, text);
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(message);
  setTimeout(() => message.remove(), TOAST_MS);
}

/**
 * A refusal as a sentence. Anything else is a fault of ours, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  const why = error.message || t("common.offline");
  return why[0].toUpperCase() + why.slice(1);
}

/** @param {unknown} error */
export function complain(error) {
  toast(explain(error));
}

/**
 * Opens a modal dialog, which is removed when it closes.
 * @param {string} title
 * @param {Child} content
 * @param {{kind?: string, onClose?: () => void}} [more] `kind` is a class, such as `wide`
 */
export function openDialog(title, content, { kind, onClose } = {}) {
  const dialog = h("dialog", { class: classes("dialog", kind), "aria-label": title });
  const close = button(t("common.close"), () => dialog.close(), {
    icon: "cross",
    kind: "quiet round",
  });
  dialog.append(
    h("div", { class: "dialog-title" }, h("h2", {}, title), close),
    h("div", { class: "stack" }, content),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    onClose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} question
 * @param {string} yes the words on the button that goes ahead
 * @param {string} [detail]
 * @returns {Promise<boolean>}
 */
export function confirmFirst(question, yes, detail) {
  return new Promise((resolve) => {
    const answers = h(
      "div",
      { class: "row end" },
      button(t("common.cancel"), () => dialog.close()),
      button(yes, () => dialog.close("yes"), { kind: "primary" }),
    );
    const dialog = openDialog(question, [detail ? h("p", {}, detail) : null, answers], {
      onClose: () => resolve(dialog.returnValue === "yes"),
    });
  });
}
