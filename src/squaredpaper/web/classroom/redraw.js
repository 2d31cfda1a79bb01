// Redrawing only what has changed, so that news never takes a button from under a finger.

import { fill } from "../lib/dom.js";

const FOCUSABLE = "button, a[href], input, select";

/**
 * Gives a function that draws data into an element, unless the same data is there already.
 * @template Data
 * @param {HTMLElement} element
 * @param {(data: Data) => import("../lib/dom.js").Child} draw
 * @returns {(data: Data) => void}
 */
export function redrawn(element, draw) {
  let shown = "";
  return (data) => {
    const wanted = JSON.stringify([data]);
    if (wanted === shown) return;
    shown = wanted;
    const controls = () => [...element.querySelectorAll(FOCUSABLE)];
    const focused = controls().indexOf(/** @type {Element} */ (document.activeElement));
    fill(element, draw(data));
    const control = controls()[Math.min(focused, controls().length - 1)];
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  };
}

/**
 * Gives a function that keeps a list's children in step with items, one child for each id.
 * @template {{id: string}} Item
 * @param {HTMLElement} list
 * @param {() => {element: HTMLElement, show: (item: Item) => void}} make
 * @returns {(items: Item[]) => void}
 */
export function keyed(list, make) {
  /** @type {Map<string, ReturnType<typeof make>>} */
  let children = new Map();
  return (items) => {
    const kept = new Map(items.map(({ id }) => [id, children.get(id) ?? make()]));
    for (const [id, { element }] of children) if (!kept.has(id)) element.remove();
    children = kept;
    for (const [index, { element, show }] of [...kept.values()].entries()) {
      show(items[index]);
      if (list.children[index] !== element)
        list.insertBefore(element, list.children[index] ?? null);
    }
  };
}
