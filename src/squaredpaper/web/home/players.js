// Who is playing: names, looks, the computer, and each child's help. This device remembers them.

import { icon } from "../draw/icons.js";
import { emblem, LOOKS } from "../draw/looks.js";
import { nameOf, newPlayer, rememberedPlayers } from "../game/launch.js";
import { helpLevels } from "../game/switches.js";
import { isComputer } from "../game/view.js";
import { button, dropDown, field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { remember } from "../lib/memory.js";
import { openDialog } from "../lib/page.js";
import { t } from "../lib/words.js";

/** @typedef {import("../game/launch.js").Player} Player */

const LEVELS = ["random", "greedy", "careful", "expert"];
const FEWEST_PLAYERS = 2;
const NAME_LENGTH = 40;

export function playersButton() {
  const element = h("div", { class: "row" });

  /** @param {number} [focused] which button had the focus */
  function show(focused) {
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
    const edit = () => editPlayers(() => show(0));
    const hasComputer = players.some(isComputer);
    const switchComputer = () => {
      remember("players", hasComputer ? withoutComputer(players) : withComputer(players));
      show(1);
    };
    fill(
      element,
      h(
        "button",
        { type: "button", class: "button who", onclick: edit },
        h("span", { class: "unseen" }, `${t("home.players.title")} `),
        chips,
        icon("pencil"),
      ),
      button(t("home.players.against_computer"), switchComputer, {
        icon: "robot",
        "aria-pressed": hasComputer,
      }),
    );
    if (focused !== undefined) element.querySelectorAll("button")[focused].focus();
  }

  show();
  return element;
}

/** @param {Player[]} players */
function withComputer(players) {
  return players.map((player, seat) =>
    seat === players.length - 1 ? { ...player, sitter: "greedy" } : player,
  );
}

/** @param {Player[]} players */
function withoutComputer(players) {
  return players.map((player) => (isComputer(player) ? { ...player, sitter: "here" } : player));
}

/** @param {() => void} onClose */
function editPlayers(onClose) {
  const players = rememberedPlayers();
  const list = h("div", { class: "stack" });
  const add = button(t("home.players.add"), addPlayer, { icon: "plus" });
  const keep = () => remember("players", players);

  /** @param {number} seat @param {string} [control] a selector for what gets the focus */
  function show(seat, control) {
    keep();
    fill(list, players.map(playerRow));
    add.hidden = players.length === LOOKS.length;
    if (control) /** @type {HTMLElement} */ (list.children[seat].querySelector(control)).focus();
  }

  function addPlayer() {
    players.push(newPlayer(freeLookAfter(-1)));
    show(players.length - 1, "input");
  }

  /** @param {number} look */
  function freeLookAfter(look) {
    const next = LOOKS.map((_, step) => (look + 1 + step) % LOOKS.length);
    return next.find((other) => players.every((player) => player.look !== other)) ?? look;
  }

  /** @param {Player} player @param {number} seat */
  function playerRow(player, seat) {
    /** @param {Partial<Player>} changes @param {string} [control] */
    const change = (changes, control) => {
      Object.assign(player, changes);
      if (control) show(seat, control);
      else keep();
    };
    const placeholder = nameOf({ ...player, name: "" });
    const name = h("input", {
      value: player.name,
      placeholder,
      maxlength: NAME_LENGTH,
      autocomplete: "off",
    });
    name.addEventListener("input", () => change({ name: name.value }));
    const nextLook = () => change({ look: freeLookAfter(player.look) }, ".look");
    const remove = () => {
      players.splice(seat, 1);
      show(0, "input");
    };
    const lookLabel = t("home.players.look", { look: placeholder });
    return h(
      "div",
      {
        class: `player look-${player.look}`,
        role: "group",
        "aria-label": t("home.players.number", { number: seat + 1 }),
      },
      h(
        "button",
        {
          type: "button",
          class: "button round look",
          "aria-label": lookLabel,
          title: lookLabel,
          onclick: nextLook,
        },
        emblem(player.look),
      ),
      field(t("home.players.name"), name),
      field(
        t("home.players.sitter"),
        dropDown(sitters(), player.sitter, (sitter) => change({ sitter }, "select")),
      ),
      field(
        t("play.help"),
        dropDown(helpLevels(), player.help, (help) => change({ help }), {
          disabled: isComputer(player),
        }),
      ),
      players.length > FEWEST_PLAYERS &&
        button(t("home.players.remove"), remove, { icon: "bin", kind: "round quiet remove" }),
    );
  }

  show(0);
  const done = button(t("common.done"), () => dialog.close(), { icon: "tick", kind: "primary" });
  const dialog = openDialog(
    t("home.players.title"),
    [list, h("div", { class: "row end" }, add, done)],
    { kind: "wide", onClose },
  );
}

/** @returns {[string, string][]} */
function sitters() {
  /** @type {[string, string][]} */
  const computers = LEVELS.map((level, at) => [
    level,
    t("home.players.computer", { number: at + 1, level: t(`kind.level.${level}`) }),
  ]);
  return [["here", t("home.players.here")], ["open", t("home.players.open")], ...computers];
}
