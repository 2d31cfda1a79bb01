// The class list, the teacher link, and taking the class's data away or deleting it.

import { ask } from "../../lib/api.js";
import { button, field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { announce, complain, confirmFirst, openDialog } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { keyed, redrawn } from "../redraw.js";
import { download } from "./download.js";
import { namesForm } from "./names.js";
import { helpChoice } from "./pupil.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("./desk.js").Pupil} Pupil */

/**
 * @param {Desk} desk
 * @returns {import("./desk.js").Part}
 */
export function registerPart(desk) {
  const list = h("ul", { class: "register" });
  const showList = keyed(list, () => {
    const element = h("li");
    const show = redrawn(element, (/** @type {Pupil} */ pupil) => pupilRow(desk, pupil));
    // Coming and going must not redraw a name that is being corrected.
    const still = { joined: false, game: null, state: /** @type {const} */ ("absent") };
    return { element, show: (/** @type {Pupil} */ pupil) => show({ ...pupil, ...still }) };
  });
  const name = nameBox(desk.room().name, (wanted) => desk.change("PATCH", "", { name: wanted }));
  const element = h(
    "div",
    { class: "stack" },
    h(
      "section",
      { class: "card stack" },
      h("h2", {}, t("teach.class.pupils")),
      h(
        "div",
        { class: "row bottom apart" },
        field(t("teach.new.name"), name),
        button(t("teach.class.add"), () => openAdding(desk), { icon: "plus" }),
      ),
      list,
    ),
    h("div", { class: "halves" }, linkCard(desk), dataCard(desk)),
  );
  return { element, show: ({ pupils }) => showList(pupils) };
}

/**
 * @param {string} value
 * @param {(wanted: string) => Promise<boolean>} save
 * @param {string} [label]
 */
function nameBox(value, save, label) {
  const box = h("input", { value, maxlength: 40, dir: "auto", "aria-label": label });
  box.addEventListener("change", async () => {
    if (await save(box.value)) {
      box.defaultValue = box.value;
      announce(t("teach.class.saved"));
    }
    box.value = box.defaultValue;
  });
  return box;
}

/**
 * @param {Desk} desk
 * @param {Pupil} pupil
 */
function pupilRow(desk, pupil) {
  const { id, name } = pupil;
  const rename = (/** @type {string} */ wanted) =>
    desk.change("PATCH", `/pupils/${id}`, { name: wanted });

  async function remove() {
    const question = t("teach.class.remove_question", { name });
    const [yes, detail] = [t("teach.class.remove_yes"), t("teach.class.remove_detail")];
    if (await confirmFirst(question, yes, detail)) desk.change("DELETE", `/pupils/${id}`);
  }

  return [
    nameBox(name, rename, t("teach.class.name_of", { name })),
    helpChoice(desk, pupil, { "aria-label": t("teach.class.help_of", { name }) }),
    button(t("teach.class.remove", { name }), remove, { icon: "bin", kind: "quiet round" }),
  ];
}

/** @param {Desk} desk */
function openAdding(desk) {
  const save = async () => {
    if (await desk.change("POST", "/pupils", { pupils: names.pupils() })) dialog.close();
  };
  const add = button(t("teach.class.add"), save, { kind: "primary" });
  const names = namesForm(
    (body) => ask(`${desk.path}/rosters`, { body, token: desk.token }),
    (pupils) => add.toggleAttribute("disabled", pupils.length === 0),
  );
  const content = [names.element, h("div", { class: "row end" }, add)];
  const dialog = openDialog(t("teach.class.add"), content, { kind: "wide" });
}

/** @param {Desk} desk */
function linkCard(desk) {
  function showLink() {
    const value = `${location.origin}/teach#class=${desk.room().id}&token=${desk.token}`;
    const label = t("teach.class.link");
    const box = h("textarea", { readonly: true, rows: 3, "aria-label": label }, value);
    openDialog(label, [h("p", {}, t("teach.class.link_detail")), box]);
    box.focus();
    box.select();
  }

  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("teach.class.link")),
    h("p", {}, t("teach.class.link_detail")),
    h("div", { class: "row" }, button(t("teach.class.show_link"), showLink, { icon: "key" })),
  );
}

/** @param {Desk} desk */
function dataCard(desk) {
  const { path, token } = desk;
  const exportAll = () => download(desk, "/export", "json");

  async function deleteAll() {
    const question = t("teach.class.delete_question", { name: desk.room().name });
    if (await confirmFirst(question, t("teach.class.delete"), t("teach.class.delete_detail"))) {
      ask(path, { method: "DELETE", token }).then(() => desk.leave(), complain);
    }
  }

  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("teach.class.data")),
    h("p", {}, t("teach.class.data_detail")),
    h(
      "div",
      { class: "row" },
      button(t("teach.class.export"), exportAll, { icon: "save" }),
      button(t("teach.class.delete"), deleteAll, { icon: "bin" }),
    ),
  );
}
