import type { Script } from '../../../../../core/bots';
import { nextBetween } from '../../../../../core/random';
import type { DrawerWork } from '../../../sim/jobs/drawer/drawer';
import type { Cook } from '../../cook/cook';
import { workAtStation } from '../../cook/kitchen';
import type { JobHarness } from '../job';

/** The pile's physics is the view's, so a bot pays the time that a person would take. */
const SEARCH_SECONDS = { expert: [2, 3], human: [4, 8] } as const;

export function* rummage(cook: Cook, work: DrawerWork): Script {
  const [least, most] = SEARCH_SECONDS[cook.style.name];
  yield* cook.wait(nextBetween(cook.random, least, most));
  cook.send({ type: 'act', action: work.wanted });
}

export const drawerHarness: JobHarness<DrawerWork> = {
  routines: { drawer: rummage },
  verbs: (kitchen) => ({
    rummage: () => ({ taken: workAtStation(kitchen, 'drawer', 'drawer', rummage).taken }),
  }),
};
