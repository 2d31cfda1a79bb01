// Typing a code and, for a game outside any class, a name.

import { goToGame } from "../../game/launch.js";
import { ask } from "../../lib/api.js";
import { spaced } from "../../lib/codes.js";
import { h } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { explain } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { beginStep, showScreen } from "./stage.js";

const DIGITS = 10;

/**
 * One box and one button. What `send` throws is shown beneath them.
 * @param {string} title
 * @param {HTMLInputElement} box
 * @param {() => Promise<unknown>} send
 * @param {string} [notice]
 */
function showForm(title, box, send, notice) {
  const fault = h("p", { class: "note warn", role: "alert" });
  let isSending = false;

  async function submit() {
    if (isSending) return;
    [isSending, fault.textContent] = [true, ""];
    await send().catch((error) => {
      fault.textContent = explain(error);
    });
    isSending = false;
  }

  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  const go = h("button", { class: "button primary large" }, t("join.go"));
  const news = notice && h("p", { class: "note good", role: "status" }, notice);
  box.setAttribute("aria-label", title);
  beginStep();
  showScreen(title, [news, h("form", { onsubmit }, box, go), fault], { home: true });
  // After a lesson, a keyboard that slid up by itself would hide the good news.
  if (!notice) box.focus();
  return submit;
}

/**
 * @param {(code: string) => Promise<unknown>} enter
 * @param {string} [notice]
 * @param {string} [scanned] a code that came in the link, which is tried at once
 */
export function askCode(enter, notice, scanned) {
  const attributes = { inputmode: "numeric", autocomplete: "off", required: true, maxlength: 40 };
  const box = h("input", { ...attributes, class: "code", value: scanned && spaced(scanned) });
  const submit = showForm(t("join.code"), box, () => enter(box.value), notice);
  box.addEventListener("input", () => {
    const digits = box.value.replaceAll(" ", "");
    if (!/^\d+$/.test(digits) || box.selectionStart !== box.value.length) return;
    // The same groups as on the wall, so that a child can keep their place.
    box.value = spaced(digits);
    if (digits.length === DIGITS) submit();
  });
  if (scanned) submit();
}

/** @param {string} code */
export function askName(code) {
  const placeholder = t("join.guest");
  const box = h("input", { maxlength: 40, placeholder, value: recall("guest", ""), dir: "auto" });
  showForm(t("join.your_name"), box, async () => {
    const name = box.value.trim();
    const game = await ask("/api/join", { body: { code, name: name || placeholder } });
    remember("guest", name);
    goToGame(game);
  });
}
