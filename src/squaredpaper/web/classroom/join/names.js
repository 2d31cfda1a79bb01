// Tapping your name, or two names when two share a device. A pupil types no text.

import { icon } from "../../draw/icons.js";
import { ask, Refusal } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { complain } from "../../lib/page.js";
import { language, t } from "../../lib/words.js";
import { keyed, redrawn } from "../redraw.js";
import { beginStep, showScreen } from "./stage.js";

/**
 * @typedef {{id: string, name: string, taken: boolean}} Offered
 * @typedef {{started: boolean, pupils: Offered[]}} Names
 */

const POLL_MS = 2000;
const GONE = [404, 410];

/**
 * @param {string} code
 * @param {Names} first
 * @param {object} next
 * @param {string} [next.notice]
 * @param {(seat: import("./seat.js").Seat) => void} next.onSeated
 * @param {(notice?: string) => void} next.onLeave
 */
export function chooseName(code, first, { notice, onSeated, onLeave }) {
  let names = first;
  let wanted = 1;
  /** @type {string[]} */
  let picked = [];
  let timer = 0;
  let isOpen = true;

  /** @param {string} id */
  async function pick(id) {
    if (picked.length === wanted) return;
    picked = picked.includes(id) ? [] : [...picked, id];
    draw();
    if (picked.length < wanted) return;
    try {
      onSeated({ ...(await ask("/api/device", { body: { code, pupils: picked } })), code });
    } catch (error) {
      picked = [];
      complain(error);
      refresh();
    }
  }

  function share() {
    [wanted, picked] = [wanted === 1 ? 2 : 1, []];
    draw();
  }

  async function refresh() {
    clearTimeout(timer);
    const answer = await ask("/api/codes", { body: { code } }).catch((error) => error);
    if (!isOpen) return;
    if (answer instanceof Refusal && GONE.includes(answer.status)) return onLeave(t("join.ended"));
    if (answer.pupils) names = answer;
    draw();
    clearTimeout(timer);
    timer = setTimeout(refresh, POLL_MS);
  }

  const nameButton = (/** @type {Offered & {isPicked: boolean | null}} */ pupil) =>
    h(
      "button",
      {
        type: "button",
        class: "button large",
        disabled: pupil.taken,
        "aria-pressed": pupil.isPicked,
        onclick: () => pick(pupil.id),
      },
      pupil.taken && icon("tick"),
      h("bdi", {}, pupil.name),
      pupil.taken && h("span", { class: "unseen" }, ` ${t("join.taken")}`),
    );
  const list = h("ul", { class: "names" });
  const showList = keyed(list, () => {
    const element = h("li");
    return { element, show: redrawn(element, nameButton) };
  });
  const hint = h("p", { role: "status" });
  const two = button(t("join.two"), share, { icon: "people" });

  function draw() {
    const { pupils, started } = names;
    const inOrder = [...pupils].sort((a, b) => a.name.localeCompare(b.name, language));
    showList(inOrder.map((p) => ({ ...p, isPicked: wanted > 1 ? picked.includes(p.id) : null })));
    const prompt = wanted > 1 ? t("join.tap_both") : t("join.tap_name");
    heading.textContent = pupils.length ? prompt : t("join.started");
    const help = pupils.length ? t("join.not_listed") : t("join.ask_teacher");
    if (started && hint.textContent !== help) hint.textContent = help;
    two.hidden = pupils.length < 2 && wanted === 1;
    two.setAttribute("aria-pressed", String(wanted > 1));
  }

  beginStep(() => {
    isOpen = false;
    clearTimeout(timer);
  });
  const other = button(t("join.other_code"), () => onLeave(), { kind: "quiet" });
  const heading = showScreen(t("join.tap_name"), [
    notice && h("p", { class: "note" }, notice),
    list,
    hint,
    h("div", { class: "row centred" }, two, other),
  ]);
  draw();
  timer = setTimeout(refresh, POLL_MS);
}
