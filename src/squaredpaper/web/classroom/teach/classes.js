// The teacher's classes, and making a new one.

import { icon } from "../../draw/icons.js";
import { ask, Refusal } from "../../lib/api.js";
import { button, field } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { complain, explain, toast } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { today } from "./desk.js";
import { setHeader } from "./header.js";
import { keepKey, keptKeys } from "./keys.js";
import { namesForm } from "./names.js";

/** @typedef {{id: string, name?: string, pupils?: number}} Listed */

/** @param {HTMLElement} main */
export async function showClasses(main) {
  setHeader(t("teach.title"));
  const list = h("ul", { class: "class-list" });
  const maker = h("div", { class: "stack" });
  const answer = await ask("/api/classes").catch((error) => error);
  if (location.hash) return;
  /** @type {Listed[]} */
  const known = [...keptKeys(), ...(answer.classes ?? [])];
  const classes = [...new Map(known.map((listed) => [listed.id, listed])).values()];
  fill(list, classes.map(classLink));
  fill(
    main,
    classes.length > 0 && list,
    h("section", { class: "card stack" }, h("h2", {}, t("teach.new.title")), maker),
  );
  if (!(answer instanceof Refusal)) fill(maker, newClass({}));
  else if (answer.error === "server.needs_host_key") fill(maker, hostKeyForm(maker));
  else fill(maker, h("p", {}, answer.status === 403 ? t("teach.new.needs_key") : explain(answer)));
}

/** @param {Listed} listed */
function classLink({ id, name, pupils }) {
  const count = pupils !== undefined && t("teach.pupil_count", { count: pupils });
  const words = h("span", {}, h("b", {}, name ?? t("teach.new.usual_name")), h("small", {}, count));
  const link = h("a", { class: "button large", href: `#class=${id}` }, icon("people"), words);
  return h("li", {}, link);
}

/** @param {HTMLElement} maker where the form for a new class goes once the key is right */
function hostKeyForm(maker) {
  const key = h("input", { type: "password", required: true, pattern: "[ -~]*" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const headers = { "X-Host-Key": key.value };
    ask("/api/classes", { headers }).then(() => {
      fill(maker, newClass(headers));
      maker.querySelector("textarea")?.focus();
    }, complain);
  };
  const go = h("button", { class: "button primary" }, t("teach.new.use_key"));
  return [
    h("p", {}, t("teach.new.needs_key")),
    h("form", { class: "row bottom", onsubmit }, field(t("teach.new.key"), key), go),
  ];
}

/** @param {Record<string, string>} headers */
function newClass(headers) {
  const name = h("input", { maxlength: 40, placeholder: t("teach.new.usual_name") });
  const make = button(t("teach.new.make"), save, { kind: "primary", disabled: true });
  const names = namesForm(
    (body) => ask("/api/rosters", { body, headers }),
    (pupils) => make.toggleAttribute("disabled", pupils.length === 0),
  );

  async function save() {
    make.toggleAttribute("disabled", true);
    const body = { name: name.value.trim() || name.placeholder, pupils: names.pupils() };
    try {
      const { id, token } = await ask("/api/classes", { body, headers });
      keepKey({ id, token, name: body.name, pupils: body.pupils.length });
      // The children are waiting, so the class opens with its code showing.
      await ask(`/api/classes/${id}/lesson`, { body: { day: today() }, token }).catch(complain);
      location.hash = `class=${id}`;
      // The server's own machine can always open its classes. Any other has only the link.
      if (headers["X-Host-Key"]) toast(t("teach.keep_link"));
    } catch (error) {
      make.toggleAttribute("disabled", false);
      complain(error);
    }
  }

  return [names.element, h("div", { class: "row bottom" }, field(t("teach.new.name"), name), make)];
}
