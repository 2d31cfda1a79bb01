// The teacher's page: the list of classes, or one class.

import { linkValues, startPage, toast } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { showClasses } from "./classes.js";
import { keepKey, keyFor } from "./keys.js";
import { showRoom } from "./room.js";

const main = startPage(t("teach.title"));
let leave = () => {};
let opened = "";

async function follow() {
  const link = linkValues();
  const [id, given] = [link.get("class") ?? "", link.get("token")];
  if (!/^[0-9a-f]+$/.test(id)) return toList();
  if (given) {
    keepKey({ id, token: given });
    // This screen is often on the wall, and so is its address bar.
    history.replaceState(null, "", `#class=${id}`);
  }
  if (id === opened && !given) return;
  const key = await keyFor(id);
  if (!key) return toList(t("teach.no_key"));
  leave();
  opened = id;
  leave = showRoom(main, key, toList);
}

/** @param {string} [why] */
function toList(why) {
  leave();
  [leave, opened] = [() => {}, ""];
  history.replaceState(null, "", location.pathname);
  showClasses(main);
  if (why) toast(why);
}

addEventListener("hashchange", follow);
follow();
