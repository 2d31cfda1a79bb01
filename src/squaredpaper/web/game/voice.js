// Reading the prompts aloud. A voice that is not on the device would send them to a third party.

import { recall } from "../lib/memory.js";
import { language } from "../lib/words.js";

// Some browsers list their voices only after being asked once.
globalThis.speechSynthesis?.getVoices();

let hasSpoken = false;

export function ownVoice() {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter((voice) => voice.localService && voice.lang.startsWith(language));
  return usable.find((voice) => voice.lang === navigator.language) ?? usable[0];
}

/** @param {string} text */
export function readAloud(text) {
  if (recall("voice", false)) speak(text);
}

/**
 * Whether or not reading aloud is switched on. The promise is kept once it has been said.
 * @param {string} text
 * @returns {Promise<unknown>}
 */
export async function speak(text) {
  const voice = ownVoice();
  if (!voice) return;
  hush();
  const utterance = new SpeechSynthesisUtterance(text);
  const onstart = () => {
    hasSpoken = true;
  };
  return new Promise((onend) => {
    const manner = { voice, lang: voice.lang, rate: 0.9, onstart, onend, onerror: onend };
    speechSynthesis.speak(Object.assign(utterance, manner));
  });
}

export function hush() {
  globalThis.speechSynthesis?.cancel();
}

/**
 * WebKit stays silent until speech is first started inside a tap, and ours follows the host's answer.
 * So where a voice will be wanted, a tap starts a blank, until one has been heard to start.
 */
export function wakeVoiceOnTaps() {
  /** @param {Event} event */
  const wake = ({ target }) => {
    if (hasSpoken || globalThis.speechSynthesis?.speaking) return;
    // A first game speaks its demonstration.
    const beginsGame = target instanceof Element && target.closest(".game-card");
    if (recall("voice", false) || beginsGame || !recall("demonstrated", null)) speak(" ");
  };
  for (const type of ["touchend", "click", "keydown"]) addEventListener(type, wake, true);
}
