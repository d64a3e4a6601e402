import { useSettings } from '../settings/settings';
import { audioOutput } from './output';
import { createSource, makeUpGain, type Source, type Timbre } from './sources';

/** One note or burst. A sound is one or several, layered and delayed. */
export type Voice = Timbre & {
  seconds: number;
  /** From 0 to 1; 0.2 is a comfortable level. */
  gain?: number;
  /** Glides to this frequency. */
  toHertz?: number;
  attackSeconds?: number;
  delaySeconds?: number;
};

/** A sound that goes on: a hum, a sizzle, a siren. It starts silent. */
export interface Drone {
  set(level: { gain: number; hertz?: number }): void;
  stop(): void;
}

// A game at high speed can ask for hundreds of sounds in one frame.
const MAX_VOICES = 48;
// Exponential ramps can't reach zero.
const SILENCE = 0.0001;
const GLIDE_SECONDS = 0.05;
const FADE_OUT_SECONDS = 8 * GLIDE_SECONDS;

// Counted apart, so that a bar of music booked ahead never costs a cue its voice.
const playingVoices = { effects: 0, music: 0 };

export function playSound(...voices: readonly Voice[]): void {
  play('effects', voices);
}

/** Notes of a tune, which follow the music's volume. */
export function playNotes(...voices: readonly Voice[]): void {
  if (useSettings.getState().musicVolume > 0) {
    play('music', voices);
  }
}

function play(bus: 'effects' | 'music', voices: readonly Voice[]): void {
  const output = audioOutput();
  if (!output || playingVoices[bus] >= MAX_VOICES) {
    return;
  }
  const { context } = output;
  for (const voice of voices) {
    const { gain = 0.2, attackSeconds = 0.005, delaySeconds = 0 } = voice;
    const start = context.currentTime + delaySeconds;
    const end = start + Math.max(voice.seconds, attackSeconds * 2);
    const { player, outlet, frequency } = createSource(context, voice);
    const peak = Math.max(gain * makeUpGain(context, voice), SILENCE);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(peak, start + attackSeconds);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    if (voice.toHertz) {
      frequency.setValueAtTime(voice.hertz, start);
      frequency.exponentialRampToValueAtTime(voice.toHertz, end);
    }
    outlet.connect(envelope).connect(output[bus]);
    playingVoices[bus]++;
    player.addEventListener('ended', () => {
      playingVoices[bus]--;
      envelope.disconnect();
    });
    player.start(start);
    player.stop(end);
  }
}

export function startDrone(timbre: Timbre): Drone {
  let playing: (Source & { volume: GainNode }) | null = null;
  return {
    set({ gain, hertz }): void {
      const output = audioOutput();
      if (!output || (!playing && gain <= 0)) {
        return;
      }
      const { context, ambience } = output;
      if (!playing) {
        playing = { ...createSource(context, timbre), volume: new GainNode(context, { gain: 0 }) };
        playing.outlet.connect(playing.volume).connect(ambience);
        playing.player.start();
      }
      playing.volume.gain.setTargetAtTime(gain, context.currentTime, GLIDE_SECONDS);
      playing.frequency.setTargetAtTime(hertz ?? timbre.hertz, context.currentTime, GLIDE_SECONDS);
    },
    stop(): void {
      if (playing) {
        const { player, volume } = playing;
        const now = volume.context.currentTime;
        // A wave that is cut off clicks.
        volume.gain.setTargetAtTime(0, now, GLIDE_SECONDS);
        player.addEventListener('ended', () => volume.disconnect());
        player.stop(now + FADE_OUT_SECONDS);
      }
      playing = null;
    },
  };
}

/** The tick of a button. */
export function playClick(): void {
  playSound({ wave: 'triangle', hertz: 720, toHertz: 480, seconds: 0.07, gain: 0.14 });
}
