// The one way that the page changes: its tree is made again, and only the differences are written.
// An element that keeps its key stays, and with it its focus, its scroll and what is typed in it.

/**
 * @typedef {import("./dom.js").Child} Child
 * @typedef {import("./dom.js").Tree} Tree
 * @typedef {import("./dom.js").Attributes} Attributes
 *
 * @typedef {object} Drawn
 * @property {Element | Text} node
 * @property {Tree | string} tree
 * @property {Map<string, Drawn>} children by key
 * @property {Map<string, {inputs: unknown[], child: Child}>} [memos] by place
 */

const SVG = "http://www.w3.org/2000/svg";
/** What the user changes, so that the attribute of the same name no longer shows. */
const PROPERTIES = ["value", "checked", "selected"];

/** @type {() => void} */
let drawPage = () => {};
let isDue = false;
/** @type {(() => void)[]} */
let afterwards = [];
/** Counts the user's ticks and choices. */
let changes = 0;
/** Once the last of those has been dealt with, one that was refused is put back. */
let putsBack = false;

/**
 * @param {Element} root
 * @param {() => Child} view
 */
export function mount(root, view) {
  /** @type {Drawn} */
  const drawn = { node: root, tree: "", children: new Map() };
  drawPage = () => drawChildren(drawn, [view()]);
  redraw();
}

/** Asks for the page to be drawn again, before the next frame. Asking twice costs nothing. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    const focused = document.activeElement;
    drawPage();
    putsBack = false;
    // Moving an element takes its focus away.
    if (focused?.isConnected && document.activeElement === document.body) focus(focused);
    const calls = afterwards;
    afterwards = [];
    for (const call of calls) call();
  });
}

/** @param {() => void} call */
export function afterRedraw(call) {
  afterwards.push(call);
  redraw();
}

/**
 * After the next redraw, focuses what the first selector with a match finds.
 * @param {string[]} selectors
 */
export function focusOn(...selectors) {
  afterRedraw(() => focus(selectors.map((one) => document.querySelector(one)).find(Boolean)));
}

/** @param {Element | null | undefined} element */
function focus(element) {
  if (element instanceof HTMLElement && element !== document.activeElement) {
    element.focus({ preventScroll: true });
  }
}

/** @param {Drawn} parent @param {Child[]} children */
function drawChildren(parent, children) {
  const wanted = byKey(parent, children);
  for (const [key, { node, tree }] of parent.children) {
    if (tagOf(wanted.get(key)) === tagOf(tree)) continue;
    node.remove();
    parent.children.delete(key);
  }
  let next = parent.node.firstChild;
  for (const [key, tree] of wanted) {
    const drawn = parent.children.get(key) ?? create(tree);
    parent.children.set(key, drawn);
    update(drawn, tree);
    if (drawn.node === next) next = next.nextSibling;
    else parent.node.insertBefore(drawn.node, next);
  }
}

/** @param {Drawn} parent @param {Child[]} children */
function byKey(parent, children) {
  /** @type {Map<string, Tree | string>} */
  const found = new Map();
  const earlier = parent.memos;
  parent.memos = undefined;

  /** @param {Child} child @param {string} place */
  function add(child, place) {
    if (child === null || child === undefined || child === false || child === "") return;
    if (typeof child !== "object") {
      found.set(place, String(child));
    } else if ("tag" in child) {
      const key = child.attributes.key === undefined ? place : `#${child.attributes.key}`;
      found.set(found.has(key) ? place : key, child);
    } else if ("draw" in child) {
      const { inputs, draw } = child;
      const kept = earlier?.get(place);
      const now = kept && isSame(kept.inputs, inputs) ? kept : { inputs, child: draw() };
      parent.memos ??= new Map();
      parent.memos.set(place, now);
      add(now.child, `${place}m`);
    } else {
      for (let index = 0; index < child.length; index++) add(child[index], `${place}.${index}`);
    }
  }

  add(children, "");
  return found;
}

/** @param {unknown[]} these @param {unknown[]} those */
function isSame(these, those) {
  return these.length === those.length && these.every((value, index) => value === those[index]);
}

/** @param {Tree | string | undefined} tree */
function tagOf(tree) {
  return typeof tree === "string" ? "#text" : tree?.tag;
}

/** @param {Tree | string} tree @returns {Drawn} an empty node of the tree's type */
function create(tree) {
  if (typeof tree === "string") return { node: new Text(), tree: "", children: new Map() };
  const { tag, isSvg, attributes } = tree;
  const node = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (attributes.ref) afterwards.unshift(() => attributes.ref(node));
  return { node, tree: "", children: new Map() };
}

/** @param {Drawn} drawn @param {Tree | string} tree */
function update(drawn, tree) {
  if (tree === drawn.tree && !putsBack) return;
  const before = typeof drawn.tree === "string" ? {} : drawn.tree.attributes;
  drawn.tree = tree;
  if (typeof tree === "string") {
    if (drawn.node.nodeValue !== tree) drawn.node.nodeValue = tree;
    return;
  }
  const { attributes, children } = tree;
  for (const name in before) if (!(name in attributes)) write(drawn, name, undefined, before[name]);
  for (const name in attributes) {
    const isPutBack = putsBack && (name === "checked" || name === "selected");
    if (attributes[name] !== before[name] || isPutBack) {
      write(drawn, name, attributes[name], before[name]);
    }
  }
  if (children.length || drawn.children.size) drawChildren(drawn, children);
}

/** @type {WeakMap<EventTarget, Drawn>} */
const listening = new WeakMap();

/** @param {Drawn} drawn @param {string} name @param {any} value @param {any} before */
function write(drawn, name, value, before) {
  const element = /** @type {HTMLElement & Record<string, any>} */ (drawn.node);
  if (name === "key" || name === "ref") return;
  if (name.startsWith("on")) {
    listening.set(element, drawn);
    if (!before) element.addEventListener(name.slice(2), handle);
  } else if (name === "style") {
    // The content security policy forbids style attributes, but allows this.
    for (const property in { ...before, ...value }) {
      const setting = value?.[property];
      if (setting !== before?.[property]) element.style.setProperty(property, setting ?? "");
    }
  } else if (PROPERTIES.includes(name) && name in element) {
    const wanted = name === "value" ? String(value ?? "") : Boolean(value);
    if (element[name] !== wanted) element[name] = wanted;
  } else if (name.startsWith("aria-") && typeof value === "boolean") {
    element.setAttribute(name, String(value));
  } else if (value === null || value === undefined || value === false) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? "" : value);
  }
}

/** @this {EventTarget} @param {Event} event */
async function handle(event) {
  const { attributes } = /** @type {{tree: Tree}} */ (listening.get(this)).tree;
  const change = event.type === "change" ? ++changes : null;
  try {
    const outcome = attributes[`on${event.type}`]?.(event);
    if (outcome instanceof Promise) {
      redraw();
      await outcome;
    }
  } finally {
    putsBack ||= change === changes;
    redraw();
  }
}
