/** @import { EventType } from "./rules.js" */

/**
 * A note is its start and length in milliseconds, the MIDI pitches that it glides between, and its level.
 * @type {Record<EventType, { wave: OscillatorType, notes: number[][] }>}
 */
const recipes = {
  coin: { wave: "triangle", notes: [[0, 90, 81, 81, 0.3], [45, 240, 88, 88, 0.3]] },
  jump: { wave: "sine", notes: [[0, 140, 60, 74, 0.26]] },
  land: { wave: "sine", notes: [[0, 70, 50, 40, 0.22]] },
  death: { wave: "square", notes: [[0, 460, 67, 43, 0.12]] },
  win: { wave: "triangle", notes: [72, 79, 76, 81, 84].map((pitch, at) => [85 * at, at < 4 ? 170 : 560, pitch, pitch, 0.3]) },
};

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets sound begin only in answer to a key or a touch. */
export function wakeSound() {
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

/** @param {EventType} event */
export function playSound(event) {
  if (audio?.state !== "running") return;
  const hertz = (/** @type {number} */ pitch) => 440 * 2 ** ((pitch - 69) / 12);
  for (const [startMs, lengthMs, pitch, endPitch, level] of recipes[event].notes) {
    const start = audio.currentTime + startMs / 1000;
    const end = start + lengthMs / 1000;
    const tone = new OscillatorNode(audio, { type: recipes[event].wave });
    const loudness = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(hertz(pitch), start).exponentialRampToValueAtTime(hertz(endPitch), end);
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.6 * level, start + 0.005);
    loudness.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
