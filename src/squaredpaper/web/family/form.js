// Adding or changing a child: a name, an emblem, which operation and how far.

/** @import {Child, Family} from "../lib/types.js" */
/** @typedef {Pick<Child, "name" | "look" | "range">} Draft */

import { emblem, LOOKS } from "../draw/looks.js";
import { freeLook } from "../lib/children.js";
import { NAME_LENGTH } from "../lib/constants.js";
import { button, choices, textField } from "../lib/controls.js";
import { dialogForm } from "../lib/dialog-form.js";
import { openDialog } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { putChild } from "../lib/host.js";
import { t } from "../lib/words.js";

/**
 * @param {Family} family
 * @param {Child | undefined} child
 * @param {Record<string, Draft>} drafts what has been typed and not yet stored, by child
 * @param {(family: Family, id: string | null) => Promise<void>} onStored
 */
export function editChild({ children, ranges }, child, drafts, onStored) {
  const key = child?.id ?? "new";
  const taken = children.filter(({ id }) => id !== key).map(({ look }) => look);
  const { name, look, range } = child ?? {
    name: "",
    look: freeLook(taken),
    range: ranges[1].range,
  };
  drafts[key] ??= { name, look, range };
  const draft = drafts[key];
  let isSending = false;

  const form = dialogForm(async () => {
    if (isSending) return;
    isSending = true;
    try {
      const family = await putChild({ ...draft, id: child?.id });
      delete drafts[key];
      await onStored(family, family.children.find((each) => each.look === draft.look)?.id ?? null);
      dialog.close();
    } finally {
      isSending = false;
    }
  });

  /** @param {string} kind */
  const rangesOf = (kind) => ranges.filter((offered) => offered.range.kind === kind);
  /** @param {string} kind @param {number} upTo */
  function choose(kind, upTo) {
    const offered = rangesOf(kind).map((each) => each.range);
    draft.range = offered.find(({ up_to }) => up_to === upTo) ?? offered[0];
  }

  const kinds = [...new Set(ranges.map((offered) => offered.range.kind))];
  /** @type {[number, import("../lib/dom.js").Child][]} */
  const looks = LOOKS.map((each, at) => [
    at,
    [emblem(at), h("span", { class: "unseen" }, t(`common.look.${each.name}`))],
  ]);
  const dialog = openDialog(t(child ? "family.change" : "family.add"), () =>
    form.draw(
      textField(t("home.players.name"), draft, "name", { maxlength: NAME_LENGTH, autofocus: true }),
      choices(
        t("family.form.emblem"),
        looks.filter(([at]) => !taken.includes(at)),
        draft.look,
        (chosen) => Object.assign(draft, { look: chosen }),
      ),
      choices(
        t("family.form.operation"),
        kinds.map((kind) => [kind, t(`kind.${kind}.name`)]),
        draft.range.kind,
        (kind) => choose(kind, draft.range.up_to),
      ),
      choices(
        t("family.form.how_far"),
        rangesOf(draft.range.kind).map((offered) => [offered.range.up_to, offered.label]),
        draft.range.up_to,
        (upTo) => choose(draft.range.kind, upTo),
      ),
      button(t("common.done"), () => {}, { icon: "tick", kind: "primary", type: "submit" }),
    ),
  );
}
