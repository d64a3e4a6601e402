import { useSettings } from '../settings/settings';

export interface AudioOutput {
  context: AudioContext;
  /** For short sounds. */
  effects: AudioNode;
  /** For sounds that go on. It falls silent while the game is paused. */
  ambience: GainNode;
}

const FADE_SECONDS = 0.04;

let output: AudioOutput | null = null;
let ambienceMuted = false;

/** Where to connect a sound of your own. Null until the first click or key, as browsers demand. */
export function audioOutput(): AudioOutput | null {
  return output;
}

/** Opens the output on the player's first gesture, and wakes it on later ones. */
export function enableAudio(): void {
  const wake = (): void => {
    output ??= createOutput();
    // A refusal is no fault: the next gesture tries again.
    output?.context.resume().catch(() => {});
  };
  for (const gesture of ['pointerdown', 'pointerup', 'keydown']) {
    window.addEventListener(gesture, wake, { capture: true });
  }
}

export function muteAmbience(muted: boolean): void {
  ambienceMuted = muted;
  output?.ambience.gain.setTargetAtTime(muted ? 0 : 1, output.context.currentTime, FADE_SECONDS);
}

function createOutput(): AudioOutput | null {
  if (typeof AudioContext === 'undefined') {
    return null;
  }
  const context = new AudioContext();
  // Squared, because loudness is heard on a curve.
  const master = new GainNode(context, { gain: useSettings.getState().volume ** 2 });
  useSettings.subscribe(({ volume }) => {
    master.gain.setTargetAtTime(volume ** 2, context.currentTime, FADE_SECONDS);
  });
  const limiter = new DynamicsCompressorNode(context, { threshold: -10, ratio: 12 });
  const ambience = new GainNode(context, { gain: ambienceMuted ? 0 : 1 });
  ambience.connect(limiter).connect(master).connect(context.destination);
  return { context, effects: limiter, ambience };
}
