import { useSettings, type RangeSetting } from '../settings/settings';

export interface AudioOutput {
  context: AudioContext;
  /** For short sounds. */
  effects: AudioNode;
  /** For effects that go on. It falls silent while the game is paused. */
  ambience: GainNode;
  /** It falls silent while the game is paused, too. */
  music: GainNode;
}

interface SessionSource {
  audioSession?: { type: 'playback' | 'ambient' };
}

const FADE_SECONDS = 0.04;
// A new context takes a moment to start, and the click that made it should be heard.
const STARTING_MILLISECONDS = 300;

let output: AudioOutput | null = null;
let createdTime = 0;
let ambienceMuted = false;

/**
 * Where to connect a sound of your own. Null until the first click or key, as browsers demand, and
 * while a call or an alarm has the speaker: sounds booked then would all burst out afterwards.
 */
export function audioOutput(): AudioOutput | null {
  const isStarting = performance.now() - createdTime < STARTING_MILLISECONDS;
  return output?.context.state === 'running' || isStarting ? output : null;
}

/** Opens the output on the player's first gesture, and wakes it on later ones. */
export function enableAudio(): void {
  for (const gesture of ['pointerdown', 'pointerup', 'keydown']) {
    window.addEventListener(gesture, wakeAudio, { capture: true });
  }
  document.addEventListener('visibilitychange', () => output && !document.hidden && wakeAudio());
}

export function wakeAudio(): void {
  output ??= createOutput();
  if (output?.context.state !== 'running') {
    // A refusal is no fault: the next gesture tries again.
    output?.context.resume().catch(() => {});
  }
}

export function muteAmbience(muted: boolean): void {
  ambienceMuted = muted;
  for (const bus of output ? [output.ambience, output.music] : []) {
    bus.gain.setTargetAtTime(muted ? 0 : 1, bus.context.currentTime, FADE_SECONDS);
  }
}

function createOutput(): AudioOutput | null {
  if (typeof AudioContext === 'undefined') {
    return null;
  }
  followSilentSwitch();
  useSettings.subscribe(followSilentSwitch);
  const context = new AudioContext();
  createdTime = performance.now();
  const limiter = new DynamicsCompressorNode(context, { threshold: -10, ratio: 12 });
  limiter.connect(createVolume(context, 'volume')).connect(context.destination);
  const effects = createVolume(context, 'effectsVolume');
  effects.connect(limiter);
  const ambience = new GainNode(context, { gain: ambienceMuted ? 0 : 1 });
  ambience.connect(effects);
  const music = new GainNode(context, { gain: ambienceMuted ? 0 : 1 });
  music.connect(createVolume(context, 'musicVolume')).connect(limiter);
  return { context, effects, ambience, music };
}

function createVolume(context: AudioContext, setting: RangeSetting): GainNode {
  // Squared, because loudness is heard on a curve.
  const node = new GainNode(context, { gain: useSettings.getState()[setting] ** 2 });
  useSettings.subscribe((settings) => {
    node.gain.setTargetAtTime(settings[setting] ** 2, context.currentTime, FADE_SECONDS);
  });
  return node;
}

/**
 * iOS mutes a page with its silent switch unless the page says that it plays media, as a video
 * does. That also stops the player's own music, so at no volume we give the claim up.
 */
function followSilentSwitch(): void {
  const { audioSession } = navigator as SessionSource;
  if (audioSession) {
    audioSession.type = useSettings.getState().volume > 0 ? 'playback' : 'ambient';
  }
}
