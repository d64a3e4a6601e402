import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { atan2, cos, sin, smoothstep } from '../../../../../core/maths';
import { DONENESS, STEAK_MARKS } from '../../../content/jobs/steak/steak';
import { essential, marked, under, type Finding, type Row } from '../../judge/row';
import { statistics } from '../../parts/statistics';
import { wobbleFinding } from '../chop/cutting';
import { thicknessOf } from '../chop/polygon';
import { fetched } from '../drawer/drawer';
import { judgePan } from '../fry/judge';
import type { Surroundings } from '../job';
import { projectedPeak } from './interior';
import type { SteakWork } from './work';

/** The mean angle between the cuts and the grain: 0 is along it and 90 square across. */
export function acrossGrainDegrees({ cutting, grainRadians }: DeepReadonly<SteakWork>): number {
  const [grainX, grainY] = [cos(grainRadians), sin(grainRadians)];
  const angles = cutting.cuts.map(({ alongX, alongY }) =>
    atan2(Math.abs(alongX * grainY - alongY * grainX), Math.abs(alongX * grainX + alongY * grainY)),
  );
  return Math.min(90, (statistics(angles).mean * 180) / Math.PI);
}

export function thickestSlice({ cutting }: DeepReadonly<SteakWork>): number {
  return Math.max(...cutting.pieces.map(thicknessOf));
}

function donenessFinding(work: SteakWork, peak: number): Finding {
  const { within, heart, slack, weight } = STEAK_MARKS.doneness;
  const wanted = DONENESS[work.doneness].celsius;
  const band = {
    low: wanted - within,
    high: wanted + within,
    slack,
    heart: { low: wanted - heart, high: wanted + heart },
  };
  return essential(marked(peak, { band, weight }, [30, 85]));
}

export function judgeSteak(work: SteakWork, surroundings: Surroundings): Row[] {
  const peak = projectedPeak(work.interior);
  const heat = work.warmth * smoothstep(...STEAK_MARKS.heatedCelsius, peak);
  const mustard = fetched(surroundings, 'mustard');
  return [
    ...under('cook', {
      doneness: donenessFinding(work, peak),
      start: marked(work.tempered, STEAK_MARKS.chill),
    }),
    ...judgePan(work.pan, 'cook'),
    ...under('rest', {
      juices: marked(work.flood, STEAK_MARKS.flood),
      heat: marked(heat, STEAK_MARKS.warmth),
    }),
    ...under('cut', {
      grain: marked(acrossGrainDegrees(work), STEAK_MARKS.grain, [0, 90]),
      slices: essential(marked(thickestSlice(work), STEAK_MARKS.thickest)),
      wobble: wobbleFinding(work.cutting),
    }),
    ...under('pairing', {
      mustard: mustard
        ? { score: Number(mustard.taken === mustard.wanted), meter: null, ...STEAK_MARKS.mustard }
        : false,
    }),
  ];
}
