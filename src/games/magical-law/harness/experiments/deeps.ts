import * as z from 'zod';
import { defineExperiment } from '../../../../core/harness';
import { RARE_GOODS } from '../../content/contracts';
import { RECIPES } from '../../content/recipes';
import { shifted, sketch, type Legend } from '../../content/sketch';
import { BIASES, type Bias } from '../../content/tuning';
import type { Placement } from '../../sim/commands';
import { createBareState } from '../../sim/creation';
import { createTerrain } from '../../sim/map/terrain';
import { simulation } from '../../sim/simulation';
import { ticksIn } from '../../sim/time/ticks';
import { runTicks } from './test-maps';

const SITE = { x: 110, y: 110 };
const CONCORD_GOODS = Object.keys(RECIPES.get('concord').inputs);

// A rift with three belts in and three out, and a workshop that gives it concords.
// prettier-ignore
const ROWS = [
  '...bc.....',
  '...vv.....',
  'a>>W##<d..',
  '...###<e..',
  '...###....',
  '...v......',
  's>>R##>>O#',
  's>>###>>##',
  's>>###>>O#',
  '...E....##',
];

export interface DeepsSetup {
  good: string;
  bias: Bias;
  /** The entropy below which a sensor lets it trade. Without one it never pauses. */
  threshold?: number | undefined;
}

/** Builds the works in a game in which everything is known. */
export function deepsLayout({ good, bias, threshold }: DeepsSetup): Placement[] {
  const legend: Legend = {
    ...Object.fromEntries(
      CONCORD_GOODS.map((item, index) => ['abcde'[index], ['source', { item }]]),
    ),
    s: ['source', { item: 'stone' }],
    W: ['workshop', { recipe: 'concord' }],
    R: ['rift', { item: good, bias }],
    ...(threshold && { E: ['sensor', { when: 'below', threshold }, 3] }),
  };
  return shifted(sketch(ROWS, legend), SITE);
}

export function measureDeeps(
  setup: DeepsSetup,
  minutes: number,
  seed: string,
): { perMinute: number; disturbances: number } {
  const state = createBareState({ mode: 'sandbox', seed }, createTerrain([]));
  simulation.apply(state, { type: 'build', placements: deepsLayout(setup) }, () => {});
  runTicks(state, ticksIn(60 * minutes));
  return {
    perMinute: (state.stock[setup.good] ?? 0) / minutes,
    disturbances: state.contracts.disturbances,
  };
}

export const deeps = defineExperiment({
  description:
    'Draws a rare good from one rift with one workshop of concords: on each fixed bias, and on throughput under a sensor.',
  parameters: z.object({
    good: z.enum(Object.keys(RARE_GOODS)).default('void-salt'),
    threshold: z.coerce.number().int().min(1).max(99).default(80),
    minutes: z.coerce.number().min(1).max(10_000).default(40),
  }),
  run({ good, threshold, minutes, seed }) {
    const fixed = BIASES.map(
      (bias) => [bias, measureDeeps({ good, bias }, minutes, seed)] as const,
    );
    const sensor = measureDeeps({ good, bias: 'throughput', threshold }, minutes, seed);
    const best = Math.max(...fixed.map(([, { perMinute }]) => perMinute));
    return { ...Object.fromEntries(fixed), sensor, sensorOverBestFixed: sensor.perMinute / best };
  },
});
