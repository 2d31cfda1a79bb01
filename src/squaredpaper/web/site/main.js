// Where the static site's page begins: the same shell, with Python in a worker as its host.

import { listGames, useTransport } from "../lib/host.js";
import { recall, remember, rememberUnder } from "../lib/memory.js";
import { isOnFrontPage, onArrival } from "../shell/router.js";
import { loadScreen } from "../shell/screens.js";
import { startShell } from "../shell/shell.js";
import { siteName } from "./build.js";
import { footer } from "./footer.js";
import { notices, roomForWarning } from "./notices.js";
import { afterAnyUpdate, keepForOffline, updateIfAtRest } from "./offline.js";
import { prepareWorker } from "./python.js";
import { letPythonStart, toWorker } from "./transport.js";

rememberUnder(siteName);
useTransport(toWorker);
if (!navigator.serviceWorker?.controller) prepareWorker();
startShell({ before: roomForWarning, after: () => isOnFrontPage() && footer(), over: notices });

// From the device's own copy, no download is in the front page's way.
if (navigator.serviceWorker?.controller) afterAnyUpdate.then(letPythonStart);

onArrival(() => {
  // The screen's own files come first, then Python, and then the rest of the site.
  requestAnimationFrame(() => setTimeout(() => document.fonts.ready.then(getReadyToPlay)));
  if (!isOnFrontPage()) askToPersist();
});
listGames({ finished: false, limit: 1 }).then(keepForOffline, keepForOffline);
addEventListener("online", keepForOffline);
document.addEventListener("visibilitychange", () => document.hidden || keepForOffline());

async function getReadyToPlay() {
  updateIfAtRest();
  await afterAnyUpdate;
  letPythonStart();
  // If it does not come, the router says so when it is wanted.
  setTimeout(() => loadScreen("play").catch(() => {}));
}

/** Once, since one browser puts the question to the child. */
function askToPersist() {
  if (!recall("asked_to_persist", false)) navigator.storage?.persist?.();
  remember("asked_to_persist", true);
}
