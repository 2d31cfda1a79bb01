// What the static site adds to every screen: that Python is on its way, or that nothing is saved.

import { icon } from "../draw/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { python } from "./python.js";
import { status } from "./transport.js";

export function progressNotice() {
  const { isReady, progress } = python;
  if (!status.awaited || (isReady && progress === null)) return null;
  // Only a download can be measured. After it the bar has no value, and just moves.
  const isFetching = progress !== null && progress < 1;
  const words = t(isFetching ? "site.fetching" : "site.starting");
  return h(
    "div",
    { class: "getting-ready card", role: "status" },
    h("p", {}, words),
    h("progress", {
      key: String(isFetching),
      "aria-label": words,
      ...(isFetching && { value: progress }),
    }),
  );
}

export function storageWarning() {
  const { trouble } = status;
  return (
    trouble &&
    h("p", { class: "not-saved", role: "alert" }, icon("warning"), t(`site.not_saved.${trouble}`))
  );
}
