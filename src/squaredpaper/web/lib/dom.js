// Trees, which say what the page should hold. Text is always text, so a name is never markup.

/**
 * @typedef {Record<string, any>} Attributes A null, undefined or false value leaves one out.
 *   - `onclick` and the like take a handler. The page is redrawn after it, and after its promise.
 *   - `style` takes an object of CSS properties.
 *   - `key` tells siblings apart. Without one, a child is known by its place among the arguments
 *     and arrays, where a hole such as `false` keeps its place.
 *   - `ref` is called with the element once, when it enters the page.
 *   - `value` is written only when it differs from the last tree's, so half-typed text stays.
 * @typedef {{tag: string, isSvg: boolean, attributes: Attributes, children: Child[]}} Tree
 * @typedef {{inputs: unknown[], draw: () => Child}} Memo
 * @typedef {Tree | Memo | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | Children} Child
 * @typedef {ReadonlyArray<Child>} Children
 */

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {Tree}
 */
export function h(tag, attributes = {}, ...children) {
  return { tag, isSvg: false, attributes, children };
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {Tree}
 */
export function svg(tag, attributes = {}, ...children) {
  return { tag, isSvg: true, attributes, children };
}

/**
 * A part that is drawn again only when one of its inputs is another value or object.
 * @param {unknown[]} inputs
 * @param {() => Child} draw
 * @returns {Memo}
 */
export function memo(inputs, draw) {
  return { inputs, draw };
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {number} length */
export function upTo(length) {
  return Array.from({ length }, (_, index) => index);
}
