import { atan2, cos, sin } from '../../../../../core/maths';
import { PIECES } from '../../../content/jobs/drawer/drawer';
import { DONENESS, DONENESS_WORDS, STEAK_MARKS } from '../../../content/jobs/steak/steak';
import { STEAK_REMARKS } from '../../../content/remarks/steak';
import { marked, percent, type Row } from '../../judge/row';
import { statistics } from '../../parts/statistics';
import { wobbleRow } from '../chop/cutting';
import { thicknessOf } from '../chop/polygon';
import { fetched } from '../drawer/drawer';
import { judgePan } from '../fry/judge';
import type { Surroundings } from '../job';
import { projectedPeak } from './interior';
import type { SteakWork } from './work';

/** The headings of the rib eye's scorecard. The salt's job fills the first and the frame the last. */
export const STEAK_GROUPS = {
  season: 'The Season',
  cook: 'The Cook',
  rest: 'The Rest',
  cut: 'The Cut',
  pairing: 'The Pairing',
  bench: 'The Bench',
};

const MILLIMETRES_PER_UNIT = 100;

/** The mean angle between the cuts and the grain: 0 is along it and 90 square across. */
export function acrossGrainDegrees({ cutting, grainRadians }: SteakWork): number {
  const [grainX, grainY] = [cos(grainRadians), sin(grainRadians)];
  const angles = cutting.cuts.map(({ alongX, alongY }) =>
    atan2(Math.abs(alongX * grainY - alongY * grainX), Math.abs(alongX * grainX + alongY * grainY)),
  );
  return Math.min(90, (statistics(angles).mean * 180) / Math.PI);
}

export function thickestSlice({ cutting }: SteakWork): number {
  return Math.max(...cutting.pieces.map(thicknessOf));
}

export function donenessWord(celsius: number): string {
  return DONENESS_WORDS.find(([least]) => celsius >= least)?.[1] ?? 'raw';
}

function cookRows(work: SteakWork): Row[] {
  const group = STEAK_GROUPS.cook;
  const { within, slack, weight } = STEAK_MARKS.doneness;
  const wanted = DONENESS[work.doneness].celsius;
  const band = { low: wanted - within, high: wanted + within, slack };
  const peak = projectedPeak(work.interior);
  const chill = marked(work.tempered, STEAK_MARKS.chill);
  return [
    {
      label: 'Doneness',
      group,
      ...marked(peak, { band, weight }, [30, 85]),
      reading: `${donenessWord(peak)}, ${Math.round(peak)} °C`,
      remarks: peak < wanted ? STEAK_REMARKS.under : STEAK_REMARKS.over,
    },
    {
      label: 'Start',
      group,
      ...chill,
      reading: chill.score < 1 ? 'fridge cold' : 'chill taken off',
      remarks: STEAK_REMARKS.coldStart,
    },
    ...judgePan(work.pan, group),
  ];
}

function restRows(work: SteakWork): Row[] {
  const group = STEAK_GROUPS.rest;
  const flood = marked(work.flood, STEAK_MARKS.flood);
  const warmth = marked(work.warmth, STEAK_MARKS.warmth);
  return [
    {
      label: 'Juices',
      group,
      ...flood,
      reading: flood.score < 1 ? `${percent(work.flood)} on the board` : 'kept in',
      remarks: STEAK_REMARKS.flood,
    },
    {
      label: 'Heat',
      group,
      ...warmth,
      reading: warmth.score === 1 ? 'still hot' : warmth.score > 0.4 ? 'cooling' : 'cold',
      remarks: STEAK_REMARKS.cooled,
    },
  ];
}

function cutRows(work: SteakWork): Row[] {
  const group = STEAK_GROUPS.cut;
  const degrees = acrossGrainDegrees(work);
  const thickest = thickestSlice(work);
  return [
    {
      label: 'Grain',
      group,
      ...marked(degrees, STEAK_MARKS.grain, [0, 90]),
      reading: `cut at ${Math.round(degrees)}° to it`,
      remarks: STEAK_REMARKS.alongGrain,
    },
    {
      label: 'Slices',
      group,
      ...marked(thickest, STEAK_MARKS.thickest),
      reading: `thickest ${Math.round(thickest * MILLIMETRES_PER_UNIT)} mm`,
      remarks: STEAK_REMARKS.slabs,
    },
    wobbleRow(work.cutting.cuts, group, STEAK_REMARKS.torn),
  ];
}

function pairingRows(surroundings: Surroundings): Row[] {
  const mustard = fetched(surroundings, 'mustard');
  if (!mustard) {
    return [];
  }
  return [
    {
      label: 'Mustard',
      group: STEAK_GROUPS.pairing,
      score: Number(mustard.taken === mustard.wanted),
      meter: null,
      ...STEAK_MARKS.mustard,
      reading: mustard.taken ? PIECES[mustard.taken].name : 'none',
      remarks: STEAK_REMARKS.mustard,
    },
  ];
}

export function judgeSteak(work: SteakWork, surroundings: Surroundings): Row[] {
  return [...cookRows(work), ...restRows(work), ...cutRows(work), ...pairingRows(surroundings)];
}
