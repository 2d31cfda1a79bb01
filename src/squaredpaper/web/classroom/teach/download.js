// Saving one of a class's files. A plain link would not do: the token goes in a header.

import { request } from "../../lib/api.js";
import { saveFile } from "../../lib/files.js";
import { complain } from "../../lib/page.js";
import { today } from "./desk.js";

/**
 * @param {import("./desk.js").Desk} desk
 * @param {string} route
 * @param {string} ending
 */
export function download({ path, token, room }, route, ending) {
  return request(path + route, { token })
    .then((response) => response.blob())
    .then((content) => saveFile(`${room().name} ${today()}.${ending}`, content), complain);
}
