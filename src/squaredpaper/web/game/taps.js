// Telling a child's tap from a pinch or a scroll.

/** How far a finger may slip, in CSS pixels, and still be a tap. */
const SLIP = 28;
/** A click this soon after a pointer lifts is that pointer's own. */
const ECHO_MS = 700;

/**
 * @param {HTMLElement} element
 * @param {(x: number, y: number) => void} onTap where the finger came down, in the window
 * @param {(target: Element) => void} onActivate a click from a keyboard or a screen reader
 */
export function listenForTaps(element, onTap, onActivate) {
  /** @type {PointerEvent | null} */
  let down = null;
  let liftedAt = -ECHO_MS;

  // On the window, because the second finger of a pinch may land anywhere.
  addEventListener("pointerdown", (event) => {
    const isOurs = event.target instanceof Node && element.contains(event.target);
    down = isOurs && event.isPrimary && event.button === 0 ? event : null;
  });
  addEventListener("pointermove", (event) => {
    if (down && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLIP) {
      down = null;
    }
  });
  addEventListener("pointercancel", () => {
    down = null;
  });
  addEventListener("pointerup", (event) => {
    liftedAt = event.timeStamp;
    if (down?.pointerId === event.pointerId) onTap(down.clientX, down.clientY);
    down = null;
  });
  element.addEventListener("click", (event) => {
    const isEcho = event.detail > 0 && event.timeStamp - liftedAt < ECHO_MS;
    if (!isEcho && event.target instanceof Element) onActivate(event.target);
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
