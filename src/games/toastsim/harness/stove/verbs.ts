import type * as z from 'zod';
import type { Script } from '../../../../core/bots';
import { InputError, parseInput } from '../../../../core/errors';
import type { ButterState } from '../../content/stove/pan';
import type { SaltId } from '../../content/stove/salt';
import type { Verdict } from '../../sim/judge/verdict';
import { roastStatistics } from '../../sim/oven/roast';
import { searOf } from '../../sim/pan/food';
import { bitternessOf } from '../../sim/pan/judge';
import { fatIn, frying, type Pan } from '../../sim/pan/pan';
import type { Statistics } from '../../sim/parts/statistics';
import { choppingMess, diceStatistics } from '../../sim/prep/chop';
import { massOf } from '../../sim/salt/work';
import { routeOf, workAt } from '../../sim/shift/route';
import type { Cook } from '../cook/cook';
import { perform, verdictOf, visit, type Kitchen } from '../cook/kitchen';
import { cookTicket } from '../cook/plan';
import { awaitButter, baste, butterIn, flip, foodIn, plate, setHeat } from './frying';
import { dice } from './knife';
import { roast } from './oven';
import { sprinkle } from './salting';
import { slice } from './steak';
import { followRecipe, recipeSchema, type SteakResult } from './steak-trial';

interface PanReading {
  celsius: number;
  butter: ButterState | 'dry';
  /** The mean sear of each piece's two sides. */
  sides: number[][];
  bitterness: number;
  nutty: boolean;
}

export interface StoveVerbs {
  chop(strokes?: Parameters<typeof dice>[2]): { pieces: number; cv: number; mess: number };
  roast(way?: Parameters<typeof roast>[2]): Statistics;
  bruschetta(): Verdict;
  pinch(kind?: SaltId): { mass: number };
  salt(kind?: SaltId, pinches?: number): { mass: number };
  pan(heat: number): PanReading;
  butterIn(until?: ButterState): PanReading;
  foodIn(): PanReading;
  flip(): PanReading;
  baste(spoonfuls?: number): PanReading;
  plate(): PanReading;
  carve(strokes?: Parameters<typeof slice>[2]): { flood: number };
  steak(recipe?: z.input<typeof recipeSchema>): SteakResult;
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

/** Salts at the season while that is open, and at the pass after. */
function salt(kitchen: Kitchen, kind: SaltId, pinches?: number): { mass: number } {
  const { shift } = kitchen.state;
  const route = routeOf(shift, shift.place.ticket);
  const early = route.some(({ station, locked }) => station === 'season' && !locked);
  const work = visit(kitchen, 'salt', early ? 'season' : 'pass');
  perform(kitchen, (cook) => sprinkle(cook, kind, pinches));
  return { mass: massOf(work.pinches) };
}

export function stoveVerbs(kitchen: Kitchen): StoveVerbs {
  return {
    chop(strokes) {
      const work = visit(kitchen, 'chop', 'board');
      perform(kitchen, (cook) => dice(cook, work, strokes));
      const pieces = work.cutting.pieces.length;
      return { pieces, cv: diceStatistics(work).variation, mess: choppingMess(work) };
    },
    roast(way) {
      const work = visit(kitchen, 'roast', 'oven');
      perform(kitchen, (cook) => roast(cook, work, way));
      return roastStatistics(work);
    },
    bruschetta() {
      visit(kitchen, 'roast', 'oven');
      perform(kitchen, (cook) => cookTicket(cook, kitchen.state.shift.place.ticket));
      return verdictOf(kitchen);
    },
    pinch: (kind = 'table') => salt(kitchen, kind, 1),
    salt: (kind = 'table', pinches) => salt(kitchen, kind, pinches),
    pan: (heat) =>
      atPan(kitchen, (cook, pan) =>
        setHeat(cook, pan, parseInput(recipeSchema.shape.heat, heat, 'The heat')),
      ),
    butterIn: (until = 'cold') =>
      atPan(kitchen, function* (cook, pan) {
        yield* butterIn(cook);
        yield* awaitButter(cook, pan, until);
      }),
    foodIn: () => atPan(kitchen, foodIn),
    flip: () => withEachPiece(kitchen, flip),
    baste: (spoonfuls = 1) =>
      withEachPiece(kitchen, (cook, food, pan) => baste(cook, pan, food, spoonfuls)),
    plate: () => withEachPiece(kitchen, plate),
    carve(strokes) {
      const work = visit(kitchen, 'steak', 'carving');
      perform(kitchen, (cook) => slice(cook, work, strokes));
      return { flood: work.flood };
    },
    steak: (recipe = {}) => followRecipe(kitchen, parseInput(recipeSchema, recipe, 'The recipe')),
  };
}
