// A pop whose pitch climbs with the step, and a landing. Each is one tone that glides and fades.

/** @typedef {{ type: OscillatorType, from: number, to: number, seconds: number }} Tone In hertz. */

/** @type {Tone} */
const LANDING = { type: "sine", from: 190, to: 80, seconds: 0.09 };
const FIRST_POP_HERTZ = 330;
/** The steps climb a major scale, and from this one on they would be shrill. */
const HIGHEST_STEP = 19;
const SEMITONES = [0, 2, 4, 5, 7, 9, 11];
const VOLUME = 0.18;

/**
 * Sounds each step and each move that the board goes forward by.
 * @param {import("../types.js").Session} session
 * @param {AbortSignal} signal
 */
export function playSounds(session, signal) {
  if (signal.aborted) return;
  /** @type {AudioContext | undefined} */
  let audio;
  // A browser lets sound begin only once the person has pressed something.
  const wake = () => void (audio ??= new AudioContext()).resume();
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, wake, { signal, capture: true });
  }
  if (navigator.userActivation?.hasBeenActive) wake();
  signal.addEventListener("abort", () => audio?.close());

  let before = session.glance.progress;
  let isFalling = false;
  const listen = () => {
    const now = session.glance.progress;
    const isSameMove = now.moves === before.moves;
    const hasBegunMove = now.moves === before.moves + 1;
    const isAtRest = session.view.playback.stops.includes(now.time);
    const hasPopped = isSameMove ? now.steps === before.steps + 1 : hasBegunMove && now.steps === 1;
    // A pair is down when the board rests, pops, or is given the next.
    const hasLanded = isFalling
      ? hasBegunMove || (isSameMove && (isAtRest || now.steps > 0))
      : hasBegunMove && isAtRest;
    if (audio && hasLanded) sound(audio, LANDING);
    if (audio && hasPopped) sound(audio, popOf(now.steps));
    isFalling = (hasBegunMove || (isSameMove && isFalling)) && !isAtRest && now.steps === 0;
    before = now;
  };
  session.addEventListener("glance", listen, { signal });
}

/**
 * @param {number} step From 1.
 * @returns {Tone}
 */
function popOf(step) {
  const degree = Math.min(step, HIGHEST_STEP) - 1;
  const octaves = Math.floor(degree / SEMITONES.length) + SEMITONES[degree % SEMITONES.length] / 12;
  const from = FIRST_POP_HERTZ * 2 ** octaves;
  return { type: "triangle", from, to: 1.5 * from, seconds: 0.2 };
}

/**
 * @param {AudioContext} audio
 * @param {Tone} tone
 */
function sound(audio, { type, from, to, seconds }) {
  const [start, end] = [audio.currentTime, audio.currentTime + seconds];
  const tone = new OscillatorNode(audio, { type, frequency: from });
  const fade = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  // A tone that starts at full strength clicks.
  fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
  fade.gain.exponentialRampToValueAtTime(0.001, end);
  tone.connect(fade).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}
