// Pasting or opening a class list, with a preview of the names before anything is saved.

import { button, field } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { pickFile } from "../../lib/files.js";
import { explain } from "../../lib/page.js";
import { t } from "../../lib/words.js";

const TYPING_MS = 250;

/**
 * @param {(list: Blob) => Promise<{pupils: string[]}>} read the server's reader
 * @param {(pupils: string[]) => void} onChange
 */
export function namesForm(read, onChange) {
  /** @type {string[]} */
  let pupils = [];
  let latest = 0;
  let timer = 0;
  const pasted = h("textarea", { rows: 8, spellcheck: "false", autocomplete: "off", oninput });
  const status = h("p", { role: "status", tabindex: -1 });
  const preview = h("ul", { class: "preview" });

  function oninput() {
    clearTimeout(timer);
    latest++;
    // Until the preview has caught up, there is nothing that may be saved.
    onChange([]);
    const text = pasted.value;
    timer = setTimeout(() => (text.trim() ? look(new Blob([text])) : show([])), TYPING_MS);
  }

  /** @param {File} file */
  function open(file) {
    pasted.value = "";
    look(file);
  }

  /** @param {Blob} list */
  async function look(list) {
    const mine = ++latest;
    const answer = await read(list).catch((error) => error);
    if (mine !== latest) return;
    show(answer.pupils ?? [], answer.pupils ? undefined : explain(answer));
  }

  /**
   * @param {string[]} names
   * @param {string} [fault]
   */
  function show(names, fault) {
    pupils = names;
    const found = `${t("teach.pupil_count", { count: names.length })}. ${t("teach.names.kept")}`;
    status.textContent = fault ?? (names.length ? found : t("teach.names.waiting"));
    status.className = fault ? "note warn" : "soft small";
    fill(preview, names.map(previewed));
    onChange(names);
  }

  /** @param {string} name */
  function previewed(name) {
    const leaveOut = () => {
      show(pupils.filter((other) => other !== name));
      status.focus();
    };
    const label = t("teach.names.leave_out", { name });
    const cross = button(label, leaveOut, { icon: "cross", kind: "quiet round" });
    return h("li", {}, h("bdi", {}, name), cross);
  }

  const pick = () => pickFile(".csv,.tsv,.txt,.xlsx", open);
  show([]);
  const element = h(
    "div",
    { class: "names-form" },
    h(
      "div",
      { class: "stack" },
      field(t("teach.names.paste"), pasted),
      h(
        "div",
        { class: "row" },
        button(t("teach.names.open"), pick, { icon: "open" }),
        h("span", { class: "soft small" }, t("teach.names.formats")),
      ),
    ),
    h("div", { class: "stack tight" }, h("h3", {}, t("teach.names.preview")), status, preview),
  );
  return { element, pupils: () => pupils };
}
