import * as z from 'zod';
import { nextInteger } from '../../../../../core/random';
import { reject } from '../../../../../core/simulation';
import {
  MERCY_SECONDS,
  PIECES,
  RUMMAGE_SECONDS,
  type Piece,
  type PieceId,
} from '../../../content/jobs/drawer/drawer';
import { idsOf, worksOf, type Hint, type Job, type Surroundings } from '../job';
import { TICK_SECONDS } from '../../parts/clock';
import type { ToastWork } from '../toast/work';

const pieceSchema = z.enum(idsOf(PIECES));

const orderSchema = z.object({
  kind: z.literal('drawer'),
  wanted: pieceSchema,
  /** What the ticket says in place of the piece's name, when it only implies one. */
  clue: z.string().max(80).optional(),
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

/** After a long search the hint points at the piece, unless guessing it is the puzzle. */
export function isPointedOut({ clue, rummagedSeconds }: DrawerWork): boolean {
  return !clue && rummagedSeconds > MERCY_SECONDS;
}

function hint(work: DrawerWork): Hint {
  const { wanted, taken, clue } = work;
  const { name, tell } = PIECES[wanted];
  const anchor = isPointedOut(work) ? 'wanted' : undefined;
  if (taken === null) {
    const sought = clue ? `“${clue}”` : `the ${name}: ${tell}`;
    return { text: `Find ${sought}. Drag it onto the napkin.`, anchor };
  }
  const holding = `You have the ${PIECES[taken].name}.`;
  if (clue || taken === wanted) {
    return { text: holding };
  }
  return { text: `${holding} Swap it for the ${name}: ${tell}.`, anchor };
}

/** The search is a race against the toast, so it can't be got out of the way beforehand. */
function lockOf({ wanted }: DrawerWork, surroundings: Surroundings): string | undefined {
  const waiting = worksOf<ToastWork>(surroundings, 'toast').some(
    ({ stage }) => stage === 'loaf' || stage === 'raw',
  );
  return waiting && PIECES[wanted].set === 'cutlery' ? 'Get the toast on first.' : undefined;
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
  describe({ wanted, clue }) {
    const { set, name } = PIECES[wanted];
    return [[set === 'cutlery' ? 'Utensil' : 'Mustard', clue ?? name]];
  },
  steps: (work, surroundings) => [
    {
      station: 'drawer',
      label: PIECES[work.wanted].set === 'cutlery' ? 'Drawer' : 'Mustard',
      done: work.taken !== null,
      // A ticket that only hints must not have its answer given away.
      rough: !work.clue && work.taken !== work.wanted,
      locked: lockOf(work, surroundings),
      hint: hint(work),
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
      return reject('That is not what you came for.');
    }
    if (work.rummagedSeconds < RUMMAGE_SECONDS) {
      return reject('It is still caught in the tangle.');
    }
    return () => {
      work.taken = piece;
      cue({ name: 'piece-taken' });
    };
  },
};
