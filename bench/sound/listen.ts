export const SAMPLE_RATE = 48_000;

const OCTAVES_HERTZ = [63, 125, 250, 500, 1000, 2000, 4000, 8000];
// About what the ear hears as one moment.
const MOMENT_SAMPLES = 0.03 * SAMPLE_RATE;
const MOMENTS = [0, 1, 2, 3, 4];
const NEIGHBOURS = 0.01 * SAMPLE_RATE;
// A step of 1/500 of full scale can be heard in a quiet room.
const LEAST_CLICK = 0.002;
const CLICK_OVER_NEIGHBOURS = 4;

export function peakOf(samples: Float32Array): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

/** The times at which a wave jumps far more sharply than it bends just before and just after. */
export function findClicks(samples: Float32Array): number[] {
  const bends = samples.map((sample, at) =>
    Math.abs((samples[at - 1] ?? 0) - 2 * sample + (samples[at + 1] ?? 0)),
  );
  const clicks: number[] = [];
  for (let at = NEIGHBOURS; at < bends.length - NEIGHBOURS; at++) {
    const isAlone = (from: number, to: number) =>
      bends.subarray(from, to).every((bend) => bend * CLICK_OVER_NEIGHBOURS < bends[at]);
    if (
      bends[at] > LEAST_CLICK &&
      isAlone(at - NEIGHBOURS, at - 2) &&
      isAlone(at + 3, at + NEIGHBOURS)
    ) {
      clicks.push(at / SAMPLE_RATE);
      at += NEIGHBOURS;
    }
  }
  return clicks;
}

/** The energy that passes a filter about an octave wide. */
function energyNear(hertz: number, samples: Float32Array): number {
  const angle = (2 * Math.PI * hertz) / SAMPLE_RATE;
  const width = Math.sin(angle) / (2 * Math.SQRT2);
  let [energy, last, beforeLast] = [0, 0, 0];
  for (let at = 2; at < samples.length; at++) {
    const input = width * (samples[at] - samples[at - 2]);
    const output = (input + 2 * Math.cos(angle) * last - (1 - width) * beforeLast) / (1 + width);
    [energy, last, beforeLast] = [energy + output * output, output, last];
  }
  return energy;
}

/** How far a cue's start stands above the music and ambience, in decibels, in its best octave and moment. */
export function marginOf(cues: Float32Array, bed: Float32Array, seconds: number): number {
  const ratios = MOMENTS.flatMap((moment) => {
    const from = Math.round(seconds * SAMPLE_RATE) + moment * MOMENT_SAMPLES;
    const [cue, under] = [cues, bed].map((samples) =>
      samples.subarray(from, from + MOMENT_SAMPLES),
    );
    return OCTAVES_HERTZ.map(
      (hertz) => energyNear(hertz, cue) / (energyNear(hertz, under) + Number.EPSILON),
    );
  });
  return 10 * Math.log10(Math.max(...ratios));
}
