import * as z from 'zod';
import { nextInteger } from '../../../../../core/random';
import {
  MERCY_SECONDS,
  PIECES,
  RUMMAGE_SECONDS,
  type Piece,
  type PieceId,
} from '../../../content/jobs/drawer/drawer';
import { TICK_SECONDS } from '../../parts/clock';
import { idsOf } from '../../parts/ids';
import { worksOf, type Job, type Surroundings } from '../job';
import type { ToastWork } from '../toast/work';

const pieceSchema = z.enum(idsOf(PIECES));

const orderSchema = z.object({
  kind: z.literal('drawer'),
  wanted: pieceSchema,
  /** The ticket only hints at it. */
  implied: z.boolean().optional(),
});

const workSchema = orderSchema.extend({
  taken: pieceSchema.nullable(),
  /** The view tumbles the drawer from this. */
  tumble: z.int(),
  rummagedSeconds: z.number().min(0),
});

export type DrawerWork = z.infer<typeof workSchema>;

const TUMBLES = 1_000_000;

/** The ticket's search for a piece of one set, if it has one. */
export function fetched(
  surroundings: Pick<Surroundings, 'works'>,
  set: Piece['set'],
): DrawerWork | undefined {
  return worksOf<DrawerWork>(surroundings, 'drawer').find(
    (work) => PIECES[work.wanted].set === set,
  );
}

export function piecesBeside(wanted: PieceId): PieceId[] {
  return idsOf(PIECES).filter((id) => PIECES[id].set === PIECES[wanted].set);
}

/** After a long search the help points at the piece, unless guessing it is the puzzle. */
export function isPointedOut({ implied, rummagedSeconds }: DrawerWork): boolean {
  return !implied && rummagedSeconds > MERCY_SECONDS;
}

/** At his table the search is a race against the toast. With a rail to plan, it is the cook's affair. */
function lockOf({ wanted }: DrawerWork, surroundings: Surroundings): string | undefined {
  const waiting = worksOf<ToastWork>(surroundings, 'toast').some(
    ({ stage }) => stage === 'loaf' || stage === 'raw',
  );
  const alone =
    surroundings.rivals().length === 0 && !surroundings.works.some(({ kind }) => kind === 'fry');
  return waiting && alone && PIECES[wanted].set === 'cutlery' ? 'toast-not-on' : undefined;
}

/** The physics of the pile belongs to the view. Only its outcome arrives here, as an action. */
export const drawerJob: Job<z.infer<typeof orderSchema>, DrawerWork> = {
  orderSchema,
  workSchema,
  begin: (order, random) => ({
    ...order,
    taken: null,
    tumble: nextInteger(random, 0, TUMBLES),
    rummagedSeconds: 0,
  }),
  typicalSeconds: 6,
  rows: [],
  steps: (work, surroundings) => [
    {
      station: 'drawer',

      done: work.taken !== null,
      // A ticket that only hints must not have its answer given away.
      rough: !work.implied && work.taken !== work.wanted,
      locked: lockOf(work, surroundings),
    },
  ],
  tick(work, { hand }) {
    if (hand) {
      work.rummagedSeconds += TICK_SECONDS;
    }
  },
  act(work, action, { cue }) {
    const piece = piecesBeside(work.wanted).find((id) => id === action);
    if (!piece) {
      return { code: 'wrong-set' };
    }
    if (work.rummagedSeconds < RUMMAGE_SECONDS) {
      return { code: 'tangled' };
    }
    return () => {
      work.taken = piece;
      cue({ name: 'piece-taken' });
    };
  },
};
