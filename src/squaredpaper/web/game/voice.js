// Reading the prompts aloud. A voice that is not on the device would send them to a third party.

import { recall } from "../lib/memory.js";
import { language } from "../lib/words.js";

// Some browsers list their voices only after being asked once.
globalThis.speechSynthesis?.getVoices();

export function ownVoice() {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter((voice) => voice.localService && voice.lang.startsWith(language));
  return usable.find((voice) => voice.lang === navigator.language) ?? usable[0];
}

/** @param {string} text */
export function readAloud(text) {
  const voice = recall("voice", false) ? ownVoice() : undefined;
  if (!voice) return;
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
}
