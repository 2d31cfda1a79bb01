// Loose counters that a child moves into a ten-frame: by a tap, a drag or the keyboard.

import { classes, svg, upTo } from "../../lib/dom.js";
import { counter, PITCH } from "./drawing.js";
import { emptyFrames, middleOf, withKey } from "./frames.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {object} Moving
 * @property {number[]} moved the loose counters that are in the frame, in the order they went
 * @property {{which: number, from: Point, at: Point} | null} held
 */

/**
 * @param {number} a in the frames
 * @param {number} b loose
 * @param {Moving} moving which this changes
 * @param {() => void} onChange
 */
export function fillTen(a, b, moving, onChange) {
  const { moved, held } = moving;
  const ten = Math.ceil(a / 10) * 10;
  const loose = upTo(b).filter((which) => !moved.includes(which));
  const isFull = a + moved.length >= ten;
  const homeOf = (/** @type {number} */ which) =>
    middleOf(moved.includes(which) ? a + moved.indexOf(which) : ten + loose.indexOf(which));
  const gap = middleOf(a + moved.length);

  /** @param {Partial<Moving>} changes */
  function change(changes) {
    Object.assign(moving, changes);
    onChange();
  }

  /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
  function onpointerdown(event) {
    if (isFull || !event.isPrimary) return;
    const from = pointOf(event);
    const [which] = [...loose].sort((p, q) => apart(homeOf(p), from) - apart(homeOf(q), from));
    event.currentTarget.setPointerCapture(event.pointerId);
    change({ held: { which, from, at: from } });
  }

  /** A counter that is dragged away from the frame goes back. Anything else puts it in. */
  function onpointerup() {
    if (!held) return;
    const isAway = apart(held.at, gap) > apart(held.from, gap) + PITCH;
    change({ held: null, moved: isAway ? moved : [...moved, held.which] });
  }

  /** @param {KeyboardEvent | MouseEvent} event */
  function onPress(event) {
    const isKey = "key" in event ? ["Enter", " "].includes(event.key) : !event.detail;
    if (!isKey) return;
    event.preventDefault();
    if (!isFull) change({ moved: [...moved, loose[loose.length - 1]] });
  }

  const handlers = {
    onpointerdown,
    onpointermove: (/** @type {PointerEvent & {currentTarget: HTMLElement}} */ event) =>
      held && change({ held: { ...held, at: pointOf(event) } }),
    onpointerup,
    onpointercancel: () => change({ held: null }),
    onkeydown: onPress,
    onclick: onPress,
  };

  const movable = upTo(b).map((which) => {
    const isHeld = held?.which === which && apart(held.at, held.from) > 3;
    const { x, y } = isHeld ? held.at : homeOf(which);
    const style = { transform: `translate(${x}px, ${y}px)` };
    return svg(
      "g",
      {
        class: classes(
          "loose",
          isHeld && "held",
          !moved.length && !held && which === b - 1 && "eager",
        ),
        style,
      },
      counter(0, 0, "second"),
    );
  });
  const frames = emptyFrames(ten + b);
  const corner = middleOf(ten - 10);
  const glow = { x: corner.x - PITCH / 2, y: corner.y - PITCH / 2, rx: 4 };
  const parts = [
    frames.parts,
    isFull && svg("rect", { class: "full", ...glow, width: 5 * PITCH, height: 2 * PITCH }),
    upTo(ten).map((at) => counter(middleOf(at).x, middleOf(at).y, at < a ? "first" : "wanted")),
    movable,
  ];
  return { drawing: withKey({ ...frames, parts }, a, b), handlers, isFull };
}

/** @param {Point} one @param {Point} other */
function apart(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** In the picture's own units. @param {PointerEvent & {currentTarget: HTMLElement}} event */
function pointOf({ currentTarget, clientX, clientY }) {
  const toScreen = currentTarget.querySelector("svg")?.getScreenCTM();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
  return { x, y };
}
