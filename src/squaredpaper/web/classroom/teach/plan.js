// What the class plays: one row of choices, or one for each group. Every change is saved at once.

import { button, toggle } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { openDialog } from "../../lib/page.js";
import { listOf, t } from "../../lib/words.js";
import { groupChoices } from "./choices.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("./desk.js").Group} Group */

const MOST_GROUPS = 4;
const MOST_NAMED = 6;

/** @param {Desk} desk */
export function planForm(desk) {
  const element = h("div", { class: "stack tight", tabindex: -1 });
  let groups = desk.room().groups;

  /**
   * @param {Group[]} wanted
   * @param {Record<string, number>} [members] the pupils who move, and where to
   */
  async function save(wanted, members = {}) {
    groups = wanted;
    const saved = await desk.change("PUT", "/plan", { groups, members });
    if (groups === wanted) groups = desk.room().groups;
    return saved;
  }

  async function add() {
    if (!(await save([...groups, groups[0]]))) return;
    draw();
    chooseMembers(groups.length - 1);
  }

  /** @param {number} index */
  async function remove(index) {
    const later = desk.room().pupils.filter(({ group }) => group >= index);
    const moves = later.map(({ id, group }) => [id, group === index ? 0 : group - 1]);
    const kept = groups.filter((_, other) => other !== index);
    await save(kept, Object.fromEntries(moves));
    redraw();
  }

  /** @param {number} index */
  function chooseMembers(index) {
    /** @type {Record<string, number>} */
    const members = {};
    const boxes = desk.room().pupils.map(({ id, name, group }) =>
      toggle(name, group === index, (isOn) => {
        members[id] = isOn ? index : 0;
      }),
    );
    const done = button(t("common.done"), () => dialog.close(), { kind: "primary" });
    const content = [h("div", { class: "members" }, boxes), h("div", { class: "row end" }, done)];
    const dialog = openDialog(t("teach.plan.group", { number: index + 1 }), content, {
      kind: "wide",
      onClose: () => save(groups, members).then(redraw),
    });
  }

  /** @param {number} index */
  function heading(index) {
    const number = index + 1;
    const names = desk.room().pupils.flatMap(({ name, group }) => (group === index ? [name] : []));
    const count = names.length;
    const who = count && count <= MOST_NAMED ? listOf(names) : t("teach.pupil_count", { count });
    const removal = t("teach.plan.remove_group", { number });
    return h(
      "div",
      { class: "row" },
      h("h3", {}, t("teach.plan.group", { number })),
      h("span", { class: "soft" }, who),
      index > 0 && [
        button(t("teach.plan.members"), () => chooseMembers(index), { icon: "people" }),
        button(removal, () => remove(index), { icon: "bin", kind: "quiet round" }),
      ],
    );
  }

  /**
   * @param {Group} group
   * @param {number} index
   */
  function row(group, index) {
    const choices = groupChoices(group, async (wanted) => {
      await save(groups.map((other, place) => (place === index ? wanted : other)));
      return groups[index];
    });
    if (groups.length === 1) return choices;
    const label = t("teach.plan.group", { number: index + 1 });
    const attributes = { class: "group stack tight", role: "group", "aria-label": label };
    return h("div", attributes, heading(index), choices);
  }

  function draw() {
    const more = button(t("teach.plan.add_group"), add, { icon: "plus", kind: "quiet add-group" });
    fill(
      element,
      groups.map(row),
      groups.length < MOST_GROUPS && more,
      groups.length > 1 && h("p", { class: "soft small" }, t("teach.plan.unlabelled")),
    );
  }

  function redraw() {
    draw();
    element.focus({ preventScroll: true });
  }

  draw();
  return element;
}
