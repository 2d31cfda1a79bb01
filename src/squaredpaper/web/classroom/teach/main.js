// The teacher's screen: the list of classes, or one class at #/teach?class=ID&tab=TAB.

import { t } from "../../lib/words.js";
import { classList, goToClasses } from "./classes.js";
import { keepKey, keyFor } from "./keys.js";
import { openRoom } from "./room.js";

/** @type {import("../../shell/visit.js").Screen} */
export default async function teach(visit) {
  const [id, token, tab] = ["class", "token", "tab"].map((name) => visit.link.get(name));
  if (!id || !/^[0-9a-f]+$/.test(id)) {
    visit.setLink({});
    return classList(visit);
  }
  if (token && /^\w+$/.test(token)) keepKey({ id, token });
  // This screen is often on the wall, and so is its address bar.
  visit.setLink({ class: id, tab });
  const key = await visit.latest()(keyFor(id));
  if (key) return openRoom(visit, key);
  goToClasses(t("teach.no_key"));
  return () => null;
}
