import * as z from 'zod';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { nextBetween } from '../../../../../core/random';
import { SLICE } from '../../../content/jobs/toast/breads';
import { ASSEMBLY } from '../../../content/jobs/topping/assembly';
import { essential, marked, under } from '../../judge/row';
import { TICK_SECONDS } from '../../parts/clock';
import { cellAt, createField, forEachUnder } from '../../parts/field';
import { distance, justPressed, type Hand, type Point } from '../../parts/hand';
import { shareAbove } from '../../parts/statistics';
import { isChopped, type ChopWork } from '../chop/chop';
import { worksOf, type Context, type Job, type Surroundings } from '../job';
import { outlineOf } from '../toast/outline';
import { breadSchema } from '../toast/slice';
import type { ToastWork } from '../toast/work';

const orderSchema = z.object({ kind: z.literal('topping'), bread: breadSchema });

const workSchema = orderSchema
  .extend({
    /** Pieces on the spoon, and how near the next one is to falling. */
    spoon: z.int().min(0).max(ASSEMBLY.spoonful),
    sliding: z.number().min(0),
    placed: z.array(z.object({ x: z.number(), y: z.number() })).max(ASSEMBLY.pieces),
  })
  .refine(
    ({ spoon, placed }) => spoon + placed.length <= ASSEMBLY.pieces,
    'there are too many pieces',
  );

export type ToppingWork = z.infer<typeof workSchema>;

const { toast, bowl } = ASSEMBLY;
const SPAN = SLICE.span * toast.scale;

/** A point of the station, as a point of the slice's fields. */
function onSlice({ x, y }: Point): { u: number; v: number } {
  return { u: 0.5 + (x - toast.x) / SPAN, v: 0.5 + (y - toast.y) / SPAN };
}

export function isOnToast({ bread }: DeepReadonly<ToppingWork>, point: Point): boolean {
  const { mask } = outlineOf(bread);
  const { u, v } = onSlice(point);
  return Math.min(u, v) > 0 && Math.max(u, v) < 1 && mask[cellAt(mask, u, v)] === 1;
}

export function piecesInBowl({ placed, spoon }: DeepReadonly<ToppingWork>): number {
  return ASSEMBLY.pieces - placed.length - spoon;
}

export function toppingCoverage(work: DeepReadonly<ToppingWork>): number {
  const heap = createField(SLICE.cells);
  for (const piece of work.placed.filter((point) => isOnToast(work, point))) {
    forEachUnder(
      heap,
      { ...onSlice(piece), radius: ASSEMBLY.pieceReach / SPAN },
      (cell) => heap[cell]!++,
    );
  }
  return shareAbove(heap, 1, outlineOf(work.bread).mask);
}

/** How much of a piece slides off in this tick. A tap drops one, and a still spoon keeps its load. */
function slideOf(hand: Hand): number {
  const travelled = distance(hand.last, hand) / ASSEMBLY.pieceSpacing;
  return justPressed(hand) ? 1 : Math.min(travelled, ASSEMBLY.piecesPerSecond * TICK_SECONDS);
}

function spoonOut(work: ToppingWork, hand: Hand, { random, cue }: Context): void {
  const scooped = Math.min(piecesInBowl(work), ASSEMBLY.spoonful - work.spoon);
  if (distance(hand, bowl) < bowl.radius && scooped > 0) {
    work.spoon += scooped;
    cue({ name: 'scoop' });
  } else if (work.spoon > 0 && isOnToast(work, hand)) {
    work.sliding += slideOf(hand);
  }
  if (work.sliding >= 1 && work.spoon > 0) {
    const stray = (): number => nextBetween(random, -ASSEMBLY.scatter, ASSEMBLY.scatter);
    const piece = { x: hand.x + stray(), y: hand.y + stray() };
    work.sliding--;
    work.spoon--;
    work.placed.push(piece);
    cue({ name: isOnToast(work, piece) ? 'piece-placed' : 'piece-dropped', ...piece });
  }
}

function whyLocked(surroundings: Surroundings): string | undefined {
  if (!worksOf<ChopWork>(surroundings, 'chop').every(isChopped)) {
    return 'not-chopped';
  }
  const toasted = worksOf<ToastWork>(surroundings, 'toast').every(
    ({ stage }) => stage === 'popped',
  );
  return toasted ? undefined : 'no-toast';
}

export const toppingJob: Job<z.infer<typeof orderSchema>, ToppingWork> = {
  orderSchema,
  workSchema,
  begin: (order) => ({ ...order, spoon: 0, sliding: 0, placed: [] }),
  typicalSeconds: 12,
  rows: ['topping'],
  steps(work, surroundings) {
    const covered = work.placed.length > 0 ? toppingCoverage(work) : 0;
    const enough = covered >= ASSEMBLY.coverage.band.low;
    return [
      {
        station: 'assembly',

        done: work.placed.length >= ASSEMBLY.spoonful,
        rough: !enough && work.placed.length < ASSEMBLY.pieces,
        locked: whyLocked(surroundings),
      },
    ];
  },
  tick(work, context) {
    if (context.hand?.down) {
      spoonOut(work, context.hand, context);
    }
  },
  judge: (work) =>
    under('assembly', { topping: essential(marked(toppingCoverage(work), ASSEMBLY.coverage)) }),
  mess: (work) =>
    work.placed.filter((piece) => !isOnToast(work, piece)).length * ASSEMBLY.messPerPiece,
};
