// Buttons and form controls.

import { icon } from "../draw/icons.js";
import { classes, h, upTo } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string} label
 * @param {(() => unknown) | string} action what it does, or the address that it links to
 * @param {{icon?: import("../draw/icons.js").IconName, kind?: string} & Record<string, any>} [more]
 *   `kind` is any of `primary`, `quiet`, `large` and `round` (the icon alone); the rest are attributes
 */
export function button(label, action, { icon: name, kind = "", ...attributes } = {}) {
  const isRound = kind.includes("round");
  const named = isRound ? { "aria-label": label, title: label } : {};
  const shared = { class: classes("button", kind), ...named, ...attributes };
  const face = [name && icon(name), !isRound && h("span", {}, label)];
  return typeof action === "string"
    ? h("a", { href: action, ...shared }, face)
    : h("button", { type: "button", onclick: () => action(), ...shared }, face);
}

/**
 * @param {string} label
 * @param {Child} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * A field whose text is kept in `state[key]` as it is typed.
 * @template {string} Key
 * @param {string} label
 * @param {Record<NoInfer<Key>, string>} state
 * @param {Key} key
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function textField(label, state, key, attributes = {}) {
  /** @param {Event & {target: HTMLInputElement}} event */
  const oninput = ({ target }) => Object.assign(state, { [key]: target.value });
  return field(
    label,
    h("input", { value: state[key], oninput, autocomplete: "off", ...attributes }),
  );
}

/**
 * A field that lists every whole number in a range.
 * @param {string} label
 * @param {{low: number, high: number}} range
 * @param {number} chosen
 * @param {(number: number) => unknown} onChoose
 */
export function numberList(label, { low, high }, chosen, onChoose) {
  /** @type {[number, string][]} */
  const options = upTo(high - low + 1).map((step) => [low + step, String(low + step)]);
  return field(label, dropDown(options, chosen, onChoose));
}

/**
 * One choice out of a few, all in view.
 * @template Value
 * @param {string} legend
 * @param {[Value, Child][]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onChoose
 * @param {string} [name] of the group, where two on one screen have the same legend
 */
export function choices(legend, options, chosen, onChoose, name = legend) {
  const labels = options.map(([value, label]) => {
    const onchange = () => onChoose(value);
    const input = h("input", { type: "radio", name, checked: value === chosen, onchange });
    return h("label", { class: classes("choice", value === chosen && "ticked") }, input, label);
  });
  return h("fieldset", { class: "choices" }, h("legend", {}, legend), labels);
}

/**
 * One choice out of many, in a drop-down list.
 * @template Value
 * @param {[Value, string][]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onChoose
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function dropDown(options, chosen, onChoose, attributes = {}) {
  /** @param {Event & {target: HTMLSelectElement}} event */
  const onchange = ({ target }) => onChoose(options[target.selectedIndex][0]);
  return h(
    "select",
    { ...attributes, onchange },
    options.map(([value, label]) => h("option", { selected: value === chosen }, label)),
  );
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} onChange
 * @param {string} [detail]
 */
export function toggle(label, isOn, onChange, detail) {
  /** @param {Event & {target: HTMLInputElement}} event */
  const onchange = ({ target }) => onChange(target.checked);
  const input = h("input", { type: "checkbox", checked: isOn, onchange });
  const words = h("span", {}, label, detail ? h("small", {}, detail) : null);
  return h("label", { class: "switch" }, input, words);
}
