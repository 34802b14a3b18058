/** Each sound is a run of notes: the pitch in hertz, and the start and length in seconds. */
const SOUNDS = {
  place: [[523, 0, 0.14]],
  lift: [[392, 0, 0.1]],
  clash: [
    [233, 0, 0.16],
    [220, 0.09, 0.24],
  ],
  win: [
    [523, 0, 0.4],
    [659, 0.1, 0.4],
    [784, 0.2, 0.5],
    [1047, 0.3, 0.9],
  ],
};
export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.12;
/** A note that began at full volume would click. */
const ATTACK_SECONDS = 0.006;
/** A sound that follows another this closely is dropped, so a held key falls silent. */
const MIN_GAP_MS = 120;

let context: AudioContext | undefined;
let lastAskedAt = -Infinity;

export function playSound(sound: Sound): void {
  const now = performance.now();
  const gap = now - lastAskedAt;
  lastAskedAt = now;
  if (gap < MIN_GAP_MS && sound !== 'win') return;
  context ??= new AudioContext();
  for (const [frequency, delay, length] of SOUNDS[sound]) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { frequency, type: 'triangle' });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(VOLUME / 1000, start + length);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** Lets go of the audio device. */
export function closeSounds(): void {
  void context?.close();
  context = undefined;
}
