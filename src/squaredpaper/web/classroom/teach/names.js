// Pasting or opening a class list, with a preview of the names before anything is saved.

import { button, field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { pickFile } from "../../lib/files.js";
import { explain } from "../../lib/refusal.js";
import { focusOn } from "../../lib/render.js";
import { t } from "../../lib/words.js";

const TYPING_MS = 250;

/**
 * @param {import("../../shell/visit.js").Visit} visit
 * @param {{pupils: string[]}} draft The form changes it. Since it is stored, it holds only the names
 *   as they are shown, and nothing else of what was pasted.
 * @param {(list: Blob) => Promise<import("../../lib/types.js").RosterPreview>} read
 */
export function namesForm(visit, draft, read) {
  const latest = visit.latest();
  let [text, fault, isRead, timer] = [draft.pupils.join("\n"), "", true, 0];

  /** @param {Blob} [list] */
  async function look(list) {
    try {
      [draft.pupils, fault] = [(await latest(list && read(list)))?.pupils ?? [], ""];
    } catch (error) {
      [draft.pupils, fault] = [[], explain(error)];
    }
    isRead = true;
  }

  /** @param {{target: HTMLTextAreaElement}} event */
  function oninput({ target }) {
    clearTimeout(timer);
    latest(null);
    [text, isRead] = [target.value, false];
    timer = visit.later(() => look(text.trim() ? new Blob([text]) : undefined), TYPING_MS);
  }

  /** @param {File} file */
  function open(file) {
    clearTimeout(timer);
    [text, isRead] = ["", false];
    return look(file);
  }

  function clear() {
    [text, draft.pupils] = ["", []];
  }

  /** @param {string} name */
  function previewed(name) {
    const leaveOut = () => {
      draft.pupils = draft.pupils.filter((other) => other !== name);
      focusOn(".names-form [role=status]");
    };
    const label = t("teach.names.leave_out", { name });
    const cross = button(label, leaveOut, { icon: "cross", kind: "quiet round" });
    return h("li", { key: name }, h("bdi", {}, name), cross);
  }

  function status() {
    const count = draft.pupils.length;
    const found = `${t("teach.pupil_count", { count })}. ${t("teach.names.kept")}`;
    const attributes = { class: fault ? "note warn" : "soft small", role: "status", tabindex: -1 };
    return h("p", attributes, fault || (count ? found : t("teach.names.waiting")));
  }

  const box = { rows: 8, spellcheck: "false", autocomplete: "off", oninput };
  const pick = () => pickFile(".csv,.tsv,.txt,.xlsx", open);
  const view = () =>
    h(
      "div",
      { class: "names-form" },
      h(
        "div",
        { class: "stack" },
        field(t("teach.names.paste"), h("textarea", { ...box, value: text })),
        h(
          "div",
          { class: "row" },
          button(t("teach.names.open"), pick, { icon: "open" }),
          h("span", { class: "soft small" }, t("teach.names.formats")),
        ),
      ),
      h(
        "div",
        { class: "stack tight" },
        h("h3", {}, t("teach.names.preview")),
        status(),
        h("ul", { class: "preview" }, draft.pupils.map(previewed)),
      ),
    );

  // Until the preview has caught up, there is nothing that may be saved.
  return { view, clear, isReady: () => isRead && draft.pupils.length > 0 };
}
