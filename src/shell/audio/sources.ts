const NOISE_SECONDS = 2;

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

function createNoise(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}
