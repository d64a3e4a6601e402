const NOISE_SECONDS = 2;
// Leaves a burst at about half the strength of a tone of its gain, since it sounds the harsher.
const BURST_LEVEL = 0.36;

/** A pitched wave, or noise through a filter; `hertz` is the pitch or the filter's frequency. */
export type Timbre =
  | { wave: Exclude<OscillatorType, 'custom'>; hertz: number }
  | { wave: 'noise'; hertz: number; filter?: BiquadFilterType; resonance?: number };

export interface Source {
  player: AudioScheduledSourceNode;
  outlet: AudioNode;
  frequency: AudioParam;
}

let noise: AudioBuffer | undefined;

export function createSource(context: AudioContext, timbre: Timbre): Source {
  if (timbre.wave !== 'noise') {
    const player = new OscillatorNode(context, { type: timbre.wave, frequency: timbre.hertz });
    return { player, outlet: player, frequency: player.frequency };
  }
  noise ??= createNoise(context);
  const player = new AudioBufferSourceNode(context, {
    buffer: noise,
    loop: true,
    // A little detuning keeps repeated sounds from being the very same sample.
    playbackRate: 0.9 + Math.random() * 0.2,
  });
  const filter = new BiquadFilterNode(context, {
    type: timbre.filter ?? 'bandpass',
    frequency: timbre.hertz,
    Q: timbre.resonance ?? 1,
  });
  return { player, outlet: player.connect(filter), frequency: filter.frequency };
}

/**
 * A narrow or low band passes little of the noise, and would be lost under any music. This makes
 * bursts of one gain about as loud as each other, whatever their band and the device's sample rate.
 */
export function makeUpGain(context: AudioContext, timbre: Timbre): number {
  if (timbre.wave !== 'noise' || (timbre.filter ?? 'bandpass') !== 'bandpass') {
    return 1;
  }
  const bandHertz = timbre.hertz / (timbre.resonance ?? 1);
  return Math.sqrt(context.sampleRate / bandHertz) * BURST_LEVEL;
}

function createNoise(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}
