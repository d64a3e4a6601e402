import * as z from 'zod';
import { CHILLED_ITEMS, FRIDGE, type ChilledId } from '../../../content/jobs/fridge/fridge';
import { drift } from '../../parts/clock';
import { shareSchema } from '../../parts/field';
import { distance, justPressed } from '../../parts/hand';
import { idsOf, worksOf, type Context, type Job, type Surroundings } from '../job';

const orderSchema = z.object({ kind: z.literal('fridge'), item: z.enum(idsOf(CHILLED_ITEMS)) });

const workSchema = orderSchema.extend({
  place: z.enum(['shelf', 'hand', 'counter']),
  /** 0 is fridge cold and 1 is the room's temperature. */
  tempered: shareSchema,
});

export type FridgeWork = z.infer<typeof workSchema>;

const ON_THE_PLATE = { x: FRIDGE.shelf.x, y: FRIDGE.shelf.y + 0.4 };
const READY_BAND = { low: 0.75, high: 1, min: 0, max: 1 };

/** The ticket's chilled item, if it calls for that one. */
export function chilled(
  surroundings: Pick<Surroundings, 'works'>,
  item: ChilledId,
): FridgeWork | undefined {
  return worksOf<FridgeWork>(surroundings, 'fridge').find((work) => work.item === item);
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
  describe: () => [],
  steps(work) {
    const { name, advice } = CHILLED_ITEMS[work.item];
    const done = work.place === 'counter';
    const hint = done
      ? { text: `The ${name} warms by itself. Get on with something else.` }
      : { text: advice, stroke: [ON_THE_PLATE, FRIDGE.counter] };
    return [
      {
        station: 'fridge',
        label: 'Fridge',
        done,
        hint,
        gauges: done ? [{ label: 'Chill off', value: work.tempered, ...READY_BAND }] : [],
      },
    ];
  },
  tick(work, context) {
    carry(work, context);
    if (work.place === 'counter') {
      work.tempered = drift(work.tempered, 1, CHILLED_ITEMS[work.item].temperSeconds);
    }
  },
};
