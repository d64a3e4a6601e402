import * as z from 'zod';
import { CHILLED_ITEMS, FRIDGE, type ChilledId } from '../../../content/jobs/fridge/fridge';
import { drift } from '../../parts/clock';
import { shareSchema } from '../../parts/field';
import { distance, justPressed } from '../../parts/hand';
import { idsOf } from '../../parts/ids';
import { isStarted } from '../fry/pan';
import { worksOf, type Context, type Job, type Surroundings } from '../job';
import type { SteakWork } from '../steak/work';

const orderSchema = z.object({ kind: z.literal('fridge'), item: z.enum(idsOf(CHILLED_ITEMS)) });

const workSchema = orderSchema.extend({
  place: z.enum(['shelf', 'hand', 'counter']),
  /** 0 is fridge cold and 1 is the room's temperature. */
  tempered: shareSchema,
});

export type FridgeWork = z.infer<typeof workSchema>;

/** The ticket's chilled item, if it calls for that one. */
export function chilled(
  surroundings: Pick<Surroundings, 'works'>,
  item: ChilledId,
): FridgeWork | undefined {
  return worksOf<FridgeWork>(surroundings, 'fridge').find((work) => work.item === item);
}

function isCooking({ item }: FridgeWork, surroundings: Surroundings): boolean {
  return (
    item === 'steak' && worksOf<SteakWork>(surroundings, 'steak').some(({ pan }) => isStarted(pan))
  );
}

function carry(work: FridgeWork, { hand, cue }: Context): void {
  if (work.place === 'hand' && !hand?.down) {
    work.place = hand && hand.x > FRIDGE.doorX ? 'counter' : 'shelf';
    cue({ name: 'set-down' });
  } else if (work.place === 'shelf' && hand && justPressed(hand)) {
    if (distance(hand, FRIDGE.shelf) < FRIDGE.gripRadius) {
      work.place = 'hand';
      cue({ name: 'pick-up' });
    }
  }
}

export const fridgeJob: Job<z.infer<typeof orderSchema>, FridgeWork> = {
  orderSchema,
  workSchema,
  begin: (order) => ({ ...order, place: 'shelf', tempered: 0 }),
  typicalSeconds: 10,
  rows: [],
  skills: ({ item }) => [item],
  steps: (work, surroundings) => [
    {
      station: 'fridge',
      done: work.place === 'counter',
      locked: isCooking(work, surroundings) ? 'moved-on' : undefined,
    },
  ],
  tick(work, context) {
    carry(work, context);
    if (work.place === 'counter') {
      work.tempered = drift(work.tempered, 1, CHILLED_ITEMS[work.item].temperSeconds);
    }
  },
};
