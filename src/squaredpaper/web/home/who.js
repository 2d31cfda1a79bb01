// Who is playing, at a glance, and one tap to play against the computer.

import { icon } from "../draw/icons.js";
import { emblem } from "../draw/looks.js";
import { nameOf, rememberedPlayers } from "../game/launch.js";
import { isComputer } from "../game/view.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { remember } from "../lib/memory.js";
import { t } from "../lib/words.js";

/** @param {() => unknown} edit */
export function whoIsPlaying(edit) {
  const players = rememberedPlayers();
  const chips = players.map((player) =>
    h(
      "span",
      { class: "chip" },
      emblem(player.look),
      h("bdi", {}, nameOf(player)),
      isComputer(player) && icon("robot"),
      player.sitter === "open" && icon("screen"),
      " ",
    ),
  );
  return h(
    "div",
    { class: "row" },
    h(
      "button",
      { type: "button", class: "button who", onclick: edit },
      h("span", { class: "unseen" }, `${t("home.players.title")} `),
      chips,
      icon("pencil"),
    ),
    button(t("home.players.against_computer"), switchComputer, {
      icon: "robot",
      "aria-pressed": players.some(isComputer),
    }),
  );
}

function switchComputer() {
  const players = rememberedPlayers();
  const computers = players.filter(isComputer);
  for (const player of computers) player.sitter = "here";
  if (!computers.length) players[players.length - 1].sitter = "greedy";
  remember("players", players);
}
