// The screen of a game: who is playing, the board or chart, and a panel that says what to do next.

import { icon } from "../draw/icons.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { announce, homeLink, namePage } from "../lib/page.js";
import { t } from "../lib/words.js";
import { stopAskingForNumber } from "./ask-number.js";
import { connect } from "./connection.js";
import { celebrate, endingPanel } from "./ending.js";
import { euclidGame } from "./euclid/game.js";
import { openHowToPlay } from "./howto.js";
import { invitation } from "./invitation.js";
import { goToGame } from "./launch.js";
import { openMenu } from "./menu.js";
import { tellChange, tellStep } from "./narration.js";
import { createPanel } from "./panel.js";
import { scoreboard } from "./scoreboard.js";
import { playSoundOf } from "./sounds.js";
import { squaresGame } from "./squares/game.js";
import { isMyTurn, kindOf } from "./view.js";
import { readAloud } from "./voice.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {import("./panel.js").Contents} Contents
 *
 * @typedef {object} Screen What the screen lends to the game that it shows.
 * @property {import("./connection.js").Connection} connection
 * @property {boolean} inClass
 * @property {() => void} redraw after a change that only this screen knows of
 */

/**
 * @template Shown
 * @typedef {object} Game
 * @property {import("./surface.js").Surface} surface
 * @property {(view: Shown, isNews: boolean) => Contents} draw draws the surface, and gives the panel
 */

/**
 * @param {HTMLElement} root
 * @param {{id: string, token: string, inClass?: boolean, onRefused?: () => void}} seat
 */
export function mountGame(root, { id, token, inClass = false, onRefused }) {
  const title = h("h1");
  const tools = h("div", { class: "tools" });
  const scores = h("div", { class: "scores" });
  const stage = h("div", { class: "stage" });
  const offline = h("p", { class: "offline", hidden: true }, icon("offline"), t("play.offline"));
  const panel = createPanel();
  const main = h("main", { class: "game" }, !inClass && homeLink(), title, tools, scores, stage);
  main.append(panel.element, offline);
  addEventListener("keydown", () => main.classList.add("by-keyboard"), { once: true });

  /** @type {View} */
  let view;
  /** @type {Game<any>} */
  let game;
  const connection = connect({ id, token }, { onView, onOnline, onRefused });
  /** @type {Screen} */
  const screen = { connection, inClass, redraw: () => draw(false, null) };
  const invite = invitation(connection);

  /** @param {View} news @param {View | null} before */
  function onView(news, before) {
    view = news;
    if (!before) setUp();
    if (!inClass && before && view.next_game) goToGame({ id: view.next_game, token });
    // Dialogs close first, so that they give the focus back before the panel is redrawn.
    if (view.paused || view.phase === "finished") stopAskingForNumber();
    if (!inClass) invite.keepUp(view, before);
    draw(before?.seq !== view.seq, before);
    if (before) playSoundOf(view, before);
    if (view.phase === "finished" && before && before.phase !== "finished") celebrate(view, stage);
  }

  function setUp() {
    title.textContent = t(`kind.${kindOf(view)}.title`);
    namePage(title.textContent);
    game = view.game === "squares" ? squaresGame(screen) : euclidGame(screen);
    fill(stage, game.surface.element);
    fill(
      tools,
      button(t("howto.title"), () => openHowToPlay(kindOf(view)), {
        icon: "question",
        kind: "round",
      }),
      button(t("play.menu.title"), () => openMenu(view, screen), { icon: "menu", kind: "round" }),
    );
    fill(root, main);
  }

  /** @param {boolean} isNews @param {View | null} before */
  function draw(isNews, before) {
    const contents = interruption(game.draw(view, isNews));
    const mayFocus = !document.querySelector("dialog[open]") && !tools.matches(":focus-within");
    main.dataset.phase = view.phase;
    main.dataset.seq = String(view.seq);
    main.classList.toggle("my-turn", isMyTurn(view));
    main.classList.toggle("with-help", needsRoomForHelp(contents));
    fill(scores, scoreboard(view));
    const isNewStep = panel.show(contents, view);
    if (mayFocus && isMyTurn(view) && isNewStep && contents.focusSurface) game.surface.focus();
    else if (mayFocus && isNewStep) panel.focus();
    const isNewTurn = isNews && isMyTurn(view) && view.actor !== before?.actor;
    tell([isNews && tellChange(view, before), ...tellStep(view, contents, isNewStep, isNewTurn)]);
  }

  /**
   * Room that was made for a picture is kept to the end of the move, so the board holds still.
   * @param {Contents} contents
   */
  function needsRoomForHelp({ picture }) {
    const isKept = main.classList.contains("with-help") && view.help !== null;
    return !!picture || isKept || view.options.help.includes("always");
  }

  /** @param {Contents} usual @returns {Contents} */
  function interruption(usual) {
    if (view.phase === "finished") return endingPanel(view, screen);
    if (view.paused) return { step: "paused", sum: icon("pause"), prompt: t("play.paused") };
    const waitsForGuest = view.actor !== null && view.players[view.actor].sitter === "open";
    return waitsForGuest && !inClass ? invite.panel(view) : usual;
  }

  let told = "";

  /** @param {(string | false | undefined)[]} sentences */
  function tell(sentences) {
    const text = sentences.filter(Boolean).join(" ");
    if (!text || `${view.seq}${text}` === told) return;
    told = `${view.seq}${text}`;
    announce(text);
    readAloud(text);
  }

  /** @param {boolean} isOnline */
  function onOnline(isOnline) {
    if (!isOnline && offline.hidden) announce(t("play.offline"));
    offline.hidden = isOnline;
  }

  return {
    close() {
      connection.close();
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      main.remove();
    },
  };
}
