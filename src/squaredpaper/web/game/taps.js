// Telling a child's tap from a pinch or a scroll. A tap is sent as the event `tap`, whose `detail`
// is where the finger came down.

import { shield } from "../lib/double-tap.js";

/** How far a finger may slip, in CSS pixels, and still be a tap. */
const SLIP = 28;
/** A click this soon after a pointer lifts is that pointer's own. */
const ECHO_MS = 700;

/** @type {PointerEvent | null} */
let down = null;
let liftedAt = -ECHO_MS;

// On the window, because the second finger of a pinch may land anywhere.
addEventListener("pointerdown", (event) => {
  down = event.isPrimary && event.button === 0 ? event : null;
});
addEventListener("pointermove", ({ clientX, clientY }) => {
  if (down && Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLIP) down = null;
});
addEventListener("pointercancel", () => {
  down = null;
});
addEventListener("pointerup", (event) => {
  liftedAt = event.timeStamp;
  if (down?.pointerId === event.pointerId) {
    down.target?.dispatchEvent(new CustomEvent("tap", { bubbles: true, detail: down }));
  }
  down = null;
});

/**
 * For `ontouchend` beside `ontap`. The mouse's events that a browser would make of the touch would
 * hold up the answer.
 * @param {TouchEvent} event
 */
export function withoutMouseEvents(event) {
  if (event.cancelable) event.preventDefault();
}

/**
 * The handlers of a button that acts as the finger lifts, which is sooner than its click.
 * @param {() => unknown} act
 */
export function onPress(act) {
  const onclick = (/** @type {MouseEvent} */ click) => isEchoOfTap(click) || act();
  /** @param {CustomEvent<PointerEvent>} tap */
  const ontap = ({ detail }) => {
    shield(detail);
    return act();
  };
  return { ontap, ontouchend: withoutMouseEvents, onclick };
}

/**
 * Whether a click comes from a finger or a mouse, and not from a keyboard or a screen reader.
 * @param {MouseEvent} click
 */
export function isEchoOfTap(click) {
  return click.detail > 0 && click.timeStamp - liftedAt < ECHO_MS;
}
