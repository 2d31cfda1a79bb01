// Working offline, and changing to a newer build of the site (service-worker.js).

import { isDialogOpen } from "../lib/dialogs.js";
import { redraw } from "../lib/render.js";
import { isOnFrontPage } from "../shell/router.js";
import { folder } from "./build.js";
import { status } from "./transport.js";

/** @type {"insecure" | "unable" | "fetching" | "ready"} */
export let offline = isSecureContext ? "fetching" : "insecure";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {ServiceWorker | null | undefined} the newer build that this page has asked for */
let invited;

const UPDATE_MS = 3000;
/** Chrome puts an update off while the page is fetching, so what can wait gives one a moment. */
export const afterAnyUpdate = registeredBefore().then(
  (found) => found?.waiting && new Promise((resolve) => setTimeout(resolve, UPDATE_MS)),
);

/** Fetches the whole site, or its next build, unless that has been done. */
export async function keepForOffline() {
  if (!isSecureContext) return;
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
    registration.onupdatefound = follow;
    follow();
    // A tablet may keep the page for weeks without loading it again.
    await registration.update();
  } catch {
    follow();
  }
}

function follow() {
  const { installing, waiting, active } = registration ?? {};
  for (const each of [installing, waiting, active]) each?.addEventListener("statechange", follow);
  if (active) offline = active.state === "activated" ? "ready" : "fetching";
  else offline = installing || waiting ? "fetching" : "unable";
  redraw();
}

/** A site in a folder above this one has a registration that covers this page too. */
async function registeredBefore() {
  const found = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  return found?.scope === folder.href ? found : registration;
}

/** Moves to a newer build if one is waiting whole, and a reload would disturb or lose nothing. */
export async function updateIfAtRest() {
  registration ??= await registeredBefore();
  if (!isOnFrontPage() || isDialogOpen() || status.awaited || status.trouble) return;
  if (invited?.state === "activated") location.reload();
  else if (registration?.active && registration.waiting) {
    invited = registration.waiting;
    invited.onstatechange = updateIfAtRest;
    invited.postMessage(import.meta.url);
  }
}
