// Soft synthesised notes.

/** The pitches of each cue, in hertz. */
const CUES = {
  move: [392],
  turn: [523, 659],
  found: [523, 659, 784],
  ending: [784, 659, 523, 392],
};
/** @typedef {keyof typeof CUES} Cue */

const SECONDS_BETWEEN = 0.11;
const SECONDS_LONG = 0.25;
const VOLUME = 0.12;
/** A cue that has had to wait longer than this for the browser's leave is out of date. */
const MAX_DELAY_MS = 500;

/** @type {AudioContext | undefined} */
let context;

/** Browsers allow sound only after a press on the page, and some only if it is asked for during one. */
export async function wake() {
  if (!window.AudioContext) return undefined;
  context = context ?? new AudioContext();
  await context.resume();
  return context;
}

/** @param {Cue} cue */
export async function play(cue) {
  const asked = performance.now();
  // After a press it has that leave, and a wait is only a slow device starting its audio.
  const isAllowed = navigator.userActivation?.hasBeenActive;
  const audio = await wake();
  if (!audio || (!isAllowed && performance.now() - asked > MAX_DELAY_MS)) return;
  for (const [index, frequency] of CUES[cue].entries()) {
    const start = audio.currentTime + index * SECONDS_BETWEEN;
    const [tone, loudness] = [audio.createOscillator(), audio.createGain()];
    tone.frequency.value = frequency;
    // A sudden start or stop would click.
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + SECONDS_LONG);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + SECONDS_LONG);
  }
}
