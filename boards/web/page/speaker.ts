// Plays each sound on a square-wave oscillator of its own, so that sounds mix.

/** Of full scale. Several sounds at once must not clip. */
const LOUDEST = 0.18;
/** How long the volume takes to follow a note, which keeps its edges from clicking. */
const GLIDE_SECONDS = 0.0015;
const TAIL_SECONDS = 0.01;
/** A browser holds sound back until the first key or tap. What has waited longer than this is dropped. */
const LATEST_MILLIS = 250;
/** A running context works even in silence. */
const SUSPENDS_AFTER_MILLIS = 3000;

export class Speaker {
  private context?: AudioContext;
  private timer?: ReturnType<typeof setTimeout>;

  /** Where there is no sound to be had, it does nothing. */
  play(notes: Float32Array): void {
    this.playWhenReady([...notes]).catch(() => {});
  }

  private async playWhenReady(notes: number[]): Promise<void> {
    const askedAt = performance.now();
    const context = (this.context ??= new AudioContext());
    clearTimeout(this.timer);
    await context.resume();
    if (performance.now() - askedAt <= LATEST_MILLIS) schedule(notes, context);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => context.suspend(), SUSPENDS_AFTER_MILLIS);
  }
}

function schedule(notes: number[], context: AudioContext): void {
  const oscillator = new OscillatorNode(context, { type: "square" });
  const volume = new GainNode(context, { gain: 0 });
  oscillator.connect(volume).connect(context.destination);
  let time = context.currentTime;
  oscillator.start(time);
  for (let index = 0; index < notes.length; index += 3) {
    const [hertz, seconds, strength] = notes.slice(index);
    oscillator.frequency.setValueAtTime(hertz, time);
    volume.gain.setTargetAtTime(LOUDEST * strength, time, GLIDE_SECONDS);
    time += seconds;
  }
  volume.gain.setTargetAtTime(0, time, GLIDE_SECONDS);
  oscillator.stop(time + TAIL_SECONDS);
}
