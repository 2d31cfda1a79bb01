// Pasting or opening a class list, with a preview of the names before anything is saved.

import { button, field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { pickFile } from "../../lib/files.js";
import { explain } from "../../lib/refusal.js";
import { focusOn } from "../../lib/render.js";
import { t } from "../../lib/words.js";

const TYPING_MS = 250;

/** @type {{text: string, pupils: string[], fault: string, isRead: boolean}} */
export const NO_NAMES = { text: "", pupils: [], fault: "", isRead: true };

/**
 * @param {import("../../shell/visit.js").Visit} visit
 * @param {typeof NO_NAMES} draft which the form changes
 * @param {(list: Blob) => Promise<import("../../lib/types.js").RosterPreview>} read
 */
export function namesForm(visit, draft, read) {
  const latest = visit.latest();
  let timer = 0;

  /** @param {Blob} [list] */
  async function look(list) {
    try {
      Object.assign(draft, await latest(list ? read(list) : { pupils: [] }), { fault: "" });
    } catch (error) {
      Object.assign(draft, { pupils: [], fault: explain(error) });
    }
    draft.isRead = true;
  }

  /** @param {string} text */
  function type(text) {
    clearTimeout(timer);
    latest(null);
    Object.assign(draft, { text, isRead: false });
    timer = visit.later(() => look(text.trim() ? new Blob([text]) : undefined), TYPING_MS);
  }

  /** @param {File} file */
  function open(file) {
    clearTimeout(timer);
    Object.assign(draft, { text: "", isRead: false });
    return look(file);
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
    const [{ fault }, count] = [draft, draft.pupils.length];
    const found = `${t("teach.pupil_count", { count })}. ${t("teach.names.kept")}`;
    const attributes = { class: fault ? "note warn" : "soft small", role: "status", tabindex: -1 };
    return h("p", attributes, fault || (count ? found : t("teach.names.waiting")));
  }

  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => type(target.value);
  const box = { rows: 8, spellcheck: "false", autocomplete: "off", oninput };
  const pick = () => pickFile(".csv,.tsv,.txt,.xlsx", open);
  const view = () =>
    h(
      "div",
      { class: "names-form" },
      h(
        "div",
        { class: "stack" },
        field(t("teach.names.paste"), h("textarea", { ...box, value: draft.text })),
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

  if (!draft.isRead) type(draft.text);
  // Until the preview has caught up, there is nothing that may be saved.
  return { view, isReady: () => draft.isRead && draft.pupils.length > 0 };
}
