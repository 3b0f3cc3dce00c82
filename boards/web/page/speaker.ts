// Plays the samples that the library makes. Each sound has a source of its own, so that sounds mix.

import { Samples } from "#bindings";

/** A browser holds sound back until the first key or tap. A sound that has waited longer than this is dropped. */
const LATEST_MILLIS = 250;
/** A running context works even in silence. */
const SUSPENDS_AFTER_MILLIS = 3000;
/** No sound is longer. */
const SOUND_SECONDS = 2;
/** Music is made a piece at a time, so that no frame waits for it. So many pieces are ready ahead. */
const PIECE_SECONDS = 0.25;
const PIECES_AHEAD = 3;
/** How soon the music starts, and how fast it fades when it is stopped. */
const LEAD_SECONDS = 0.03;
const FADE_SECONDS = 0.01;

/** Where there is no sound to be had, it does nothing. */
export class Speaker {
  private context?: AudioContext;
  private timer?: ReturnType<typeof setTimeout>;
  private music?: { samples: Samples; volume?: GainNode };

  play(sound: Samples): void {
    const [askedAt, samples] = [performance.now(), sound.take(SOUND_SECONDS * Samples.rate())];
    sound.free();
    this.whenReady((context) => {
      if (performance.now() - askedAt <= LATEST_MILLIS) start(samples, output(context), context.currentTime);
    });
  }

  /** In the place of any other. */
  playMusic(samples?: Samples): void {
    this.music?.volume?.gain.setTargetAtTime(0, this.music.volume.context.currentTime, FADE_SECONDS);
    this.music?.samples.free();
    const music = (this.music = samples && { samples, volume: undefined as GainNode | undefined });
    if (!music) return this.restLater();
    this.whenReady((context) => {
      const volume = (music.volume = output(context));
      let next = 0;
      const addPiece = () => {
        const piece = this.music === music ? music.samples.take(PIECE_SECONDS * Samples.rate()) : undefined;
        if (!piece?.length) return;
        // On a whole sample, or the pieces would not join. A page that has stalled goes on from now.
        if (next <= context.currentTime) next = Math.ceil((context.currentTime + LEAD_SECONDS) * Samples.rate()) / Samples.rate();
        start(piece, volume, next).onended = addPiece;
        next += PIECE_SECONDS;
      };
      for (let count = 0; count < PIECES_AHEAD; count++) addPiece();
    });
  }

  private whenReady(play: (context: AudioContext) => void): void {
    const wake = async () => {
      const context = (this.context ??= new AudioContext({ sampleRate: Samples.rate() }));
      clearTimeout(this.timer);
      await context.resume();
      play(context);
      this.restLater();
    };
    wake().catch(() => {});
  }

  private restLater(): void {
    const context = this.context;
    clearTimeout(this.timer);
    if (context && !this.music) this.timer = setTimeout(() => context.suspend(), SUSPENDS_AFTER_MILLIS);
  }
}

function output(context: AudioContext): GainNode {
  const volume = new GainNode(context);
  volume.connect(context.destination);
  return volume;
}

function start(samples: Float32Array, output: GainNode, time: number): AudioBufferSourceNode {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: Samples.rate() });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(output.context, { buffer });
  source.connect(output);
  source.start(time);
  return source;
}
