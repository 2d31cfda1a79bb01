// What the host can do. The pages show only that.

/** @type {import("./types.js").HostInfo} */
export let offers;

/**
 * The shell does this before it loads any screen.
 * @param {import("./types.js").HostInfo} info
 */
export function useOffers(info) {
  offers = info;
}
