// A few soft notes, made on the spot. A wrong answer has no buzzer.

import { recall } from "../lib/memory.js";
import { colouredBy } from "./view.js";

/** @typedef {import("../lib/types.js").GameView} View */

/** In hertz. */
const TUNES = {
  roll: [330, 294, 349],
  line: [523],
  square: [523, 659, 784],
  again: [392, 440],
  end: [523, 659, 784, 1047, 784, 1047],
};
const NOTE_SECONDS = 0.1;

/** @type {AudioContext | undefined} */
let audio;

/** @param {View} view @param {View} before */
export function playSoundOf(view, before) {
  if (view.seq === before.seq) return;
  if (view.phase === "finished") play("end");
  else if (view.feedback?.verdict === "wrong") play("again");
  else if (before.phase === "roll" || before.phase === "start") play("roll");
  else if (JSON.stringify(view.last) !== JSON.stringify(before.last)) {
    play(colouredBy(view.last).length ? "square" : "line");
  }
}

/** @param {keyof typeof TUNES} tune */
export function play(tune) {
  if (!recall("sounds", false)) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [note, volume] = [
      new OscillatorNode(audio, { frequency }),
      new GainNode(audio, { gain: 0 }),
    ];
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.35);
  }
}
