// Work that lasts for only a part of a visit.

/**
 * Gives a function that ends the present step, and answers with the signal of the next.
 * @param {AbortSignal} until ends whichever step is the present one
 */
export function steps(until) {
  let step = new AbortController();
  until.addEventListener("abort", () => step.abort());
  return () => {
    step.abort();
    if (!until.aborted) step = new AbortController();
    return step.signal;
  };
}
