// Opening and saving the user's files.

import { h } from "./dom.js";

/**
 * @param {string} accept as on a file input
 * @param {(file: File) => void} onPick
 */
export function pickFile(accept, onPick) {
  const input = h("input", { type: "file", accept });
  input.addEventListener("change", () => input.files?.[0] && onPick(input.files[0]));
  input.click();
}

/**
 * @param {string} name
 * @param {Blob | object} content anything but a Blob is saved as JSON
 */
export function saveFile(name, content) {
  const type = "application/json";
  const blob = content instanceof Blob ? content : new Blob([JSON.stringify(content)], { type });
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
