// Plays the sounds that the game synthesises.

/** A running context keeps a phone awake, so it is suspended after this much silence. */
const LONGEST_SILENCE_MILLISECONDS = 10_000;

/** @type {AudioContext | undefined} */
let context;
let silence = 0;

// Safari starts a context only during a press, and the game answers a frame later.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => context?.state === "suspended" && wake(context), true);
}

/** @param {AudioContext} speakers */
function wake(speakers) {
  speakers.resume().catch(console.warn);
  clearTimeout(silence);
  silence = setTimeout(() => speakers.suspend().catch(console.warn), LONGEST_SILENCE_MILLISECONDS);
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function play(samples, sampleRate) {
  // A gamepad is not a press that allows sound. Until there is one, sounds would pile up and then play all at once.
  if (!navigator.userActivation?.hasBeenActive) return;
  context ??= new AudioContext();
  wake(context);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}
