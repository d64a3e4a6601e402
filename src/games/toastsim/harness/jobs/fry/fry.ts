import * as z from 'zod';
import type { Script } from '../../../../../core/bots';
import { InputError, parseInput } from '../../../../../core/errors';
import { defineExperiment } from '../../../../../core/harness';
import { PAN_HEAT, type ButterState } from '../../../content/jobs/fry/pan';
import { MUSHROOMS } from '../../../content/menu/orders';
import { butterState } from '../../../sim/jobs/fry/butter';
import { searOf } from '../../../sim/jobs/fry/food';
import type { FryWork } from '../../../sim/jobs/fry/fry';
import { bitternessOf } from '../../../sim/jobs/fry/judge';
import { fatIn, frying, type Pan } from '../../../sim/jobs/fry/pan';
import { TICKS_PER_SECOND } from '../../../sim/parts/clock';
import { routeOf, workAt } from '../../../sim/shift/route';
import { Cook } from '../../cook/cook';
import { openKitchen, perform, visit, type Kitchen } from '../../cook/kitchen';
import type { JobHarness } from '../job';
import {
  awaitButter,
  baste,
  butterIn,
  flip,
  foodIn,
  heatSchema,
  planFrying,
  plate,
  setHeat,
} from './frying';

const PREHEAT_SECONDS = 8 * PAN_HEAT.lagSeconds;

const LONGEST_WATCH_SECONDS = 600;

const panExperiment = defineExperiment({
  description: 'Drops butter into a pan that has come up to heat, and times each of its states.',
  parameters: z.object({ heat: heatSchema }),
  run({ seed, heat }) {
    const kitchen = openKitchen(seed, [MUSHROOMS]);
    const work = visit(kitchen, 'fry', 'pan');
    perform(kitchen, function* (cook) {
      yield* setHeat(cook, work.pan, heat);
      yield* cook.wait(PREHEAT_SECONDS);
      yield* butterIn(cook);
    });
    const timeline: { state: ButterState; seconds: number }[] = [];
    let foamingTicks = 0;
    for (let tick = 0; work.pan.butter && tick < LONGEST_WATCH_SECONDS * TICKS_PER_SECOND; tick++) {
      const state = butterState(work.pan.butter);
      foamingTicks += Number(state === 'foaming');
      if (state !== timeline.at(-1)?.state) {
        timeline.push({ state, seconds: tick / TICKS_PER_SECOND });
      }
      kitchen.step();
    }
    return { foamingSeconds: foamingTicks / TICKS_PER_SECOND, timeline };
  },
});

interface PanReading {
  celsius: number;
  butter: ButterState | 'dry';
  /** The mean sear of each piece's two sides. */
  sides: number[][];
  bitterness: number;
  nutty: boolean;
}

/** The pan that the cook stands at, or else the ticket's first that is not finished with. */
function openPan(kitchen: Kitchen): Pan {
  const { shift } = kitchen.state;
  const waiting = routeOf(shift, shift.place.ticket).find(
    ({ station, done }) => station === 'pan' && !done,
  );
  const place = shift.place.station === 'pan' ? shift.place : waiting;
  return visit(kitchen, place && workAt(shift, place)?.kind === 'fry' ? 'fry' : 'steak', 'pan').pan;
}

function atPan(kitchen: Kitchen, play: (cook: Cook, pan: Pan) => Script): PanReading {
  const pan = openPan(kitchen);
  perform(kitchen, (cook) => play(cook, pan));
  return {
    celsius: pan.celsius,
    butter: fatIn(pan),
    sides: pan.foods.map(({ sides }) => sides.map(searOf)),
    bitterness: bitternessOf(pan),
    nutty: pan.foods.some(({ nutty }) => nutty),
  };
}

function withEachPiece(
  kitchen: Kitchen,
  play: (cook: Cook, food: Pan['foods'][number], pan: Pan) => Script,
): PanReading {
  return atPan(kitchen, function* (cook, pan) {
    const pieces = frying(pan);
    if (pieces.length === 0) {
      throw new InputError('There is nothing in the pan.');
    }
    for (const food of pieces) {
      yield* play(cook, food, pan);
    }
  });
}

function panVerbs(kitchen: Kitchen): object {
  return {
    pan: (heat: number) =>
      atPan(kitchen, (cook, pan) => setHeat(cook, pan, parseInput(heatSchema, heat, 'The heat'))),
    butterIn: (until: ButterState = 'cold') =>
      atPan(kitchen, function* (cook, pan) {
        yield* butterIn(cook);
        yield* awaitButter(cook, pan, until);
      }),
    foodIn: () => atPan(kitchen, foodIn),
    flip: () => withEachPiece(kitchen, flip),
    baste: (spoonfuls = 1) =>
      withEachPiece(kitchen, (cook, food, pan) => baste(cook, pan, food, spoonfuls)),
    plate: () => withEachPiece(kitchen, plate),
  };
}

export const fryHarness: JobHarness<FryWork> = {
  chores: { pan: planFrying },
  verbs: panVerbs,
  experiments: { pan: panExperiment },
};
