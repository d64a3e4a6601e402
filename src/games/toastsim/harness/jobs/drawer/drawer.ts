import type { Script } from '../../../../../core/bots';
import { nextBetween } from '../../../../../core/random';
import type { DrawerWork } from '../../../sim/jobs/drawer/drawer';
import type { Cook } from '../../cook/cook';
import { workAtStation } from '../../cook/kitchen';
import type { JobHarness } from '../job';

/** A piece that has been out already lies on top, and takes this share of the time. */
const ON_TOP = 0.4;

export function* rummage(cook: Cook, { wanted }: DrawerWork): Script {
  const seconds =
    nextBetween(cook.random, ...cook.style.searchSeconds) * (cook.fetched.has(wanted) ? ON_TOP : 1);
  cook.fetched.add(wanted);
  yield* cook.wait(seconds + (cook.style.dawdleSeconds ?? 0));
  cook.send({ type: 'act', action: wanted });
}

export function searchSecondsFor({ style, fetched }: Cook, { wanted, taken }: DrawerWork): number {
  return taken ? 0 : style.searchSeconds[1] * (fetched.has(wanted) ? ON_TOP : 1);
}

export const drawerHarness: JobHarness<DrawerWork> = {
  chores: {
    drawer: (cook, work, { before }) =>
      // The mustard can wait until the steak is warming.
      before.some(({ station }) => station === 'fridge' || station === 'season')
        ? null
        : { seconds: searchSecondsFor(cook, work), run: () => rummage(cook, work) },
  },
  verbs: (kitchen) => ({
    rummage: () => ({ taken: workAtStation(kitchen, 'drawer', 'drawer', rummage).taken }),
  }),
};
