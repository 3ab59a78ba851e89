// "Your turn": a buzz, and two notes for the phones that cannot buzz. Browsers allow neither before the page is touched.

const NOTES = [660, 880];
const NOTE_SECONDS = 0.14;
const LOUDNESS = 0.25;

let sound;
// An iPhone suspends the sound whenever it is locked, and only a touch wakes it.
for (const touch of ["pointerup", "keydown"]) addEventListener(touch, () => (sound ??= new AudioContext()).resume(), true);

export function nudge() {
  if (!sound) return;
  navigator.vibrate?.(120);
  // Notes that were queued now would ring at some later touch.
  if (sound.state !== "running") return;
  NOTES.forEach((frequency, number) => {
    const start = sound.currentTime + number * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(sound, { frequency }), new GainNode(sound)];
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    note.connect(volume).connect(sound.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  });
}
