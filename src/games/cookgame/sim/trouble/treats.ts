import { TREATS } from '../../content/tuning';
import { addHeat } from '../career/accounts';
import { featureLock } from '../career/ranks';
import type { Handlers } from '../handlers';
import type { Officer, ReadonlyState } from '../state/state';
import { findBatch, takeFrom } from '../stock/batches';
import { distance } from '../town/places';
import { isClear } from '../town/walls';

/** Whom a tossed party bag would reach. In a chase they have no time for one. */
function officerToTreat({ police, player }: ReadonlyState): Officer | undefined {
  const [nearest] = police.officers
    .filter(
      ({ walker, treat }) =>
        !treat && distance(walker, player) <= TREATS.metres && isClear(walker, player),
    )
    .sort(
      (a, b) =>
        Number(b.seesPlayer) - Number(a.seesPlayer) ||
        distance(a.walker, player) - distance(b.walker, player),
    );
  return police.wanted === 0 ? nearest : undefined;
}

export const treatHandlers: Handlers<'treatOfficer'> = {
  treatOfficer(state, { batchId }) {
    const batch = findBatch(state, batchId, 'bag');
    const officer = officerToTreat(state);
    if (!batch || !officer) {
      return { code: batch ? 'noOfficerNear' : 'notInBag' };
    }
    return (
      featureLock(state, 'treats') ??
      ((emit) => {
        const { effects } = batch;
        takeFrom(state, batch, 1);
        officer.treat = {
          effects,
          secondsLeft: TREATS.seconds + TREATS.secondsPerEffect * effects.length,
        };
        addHeat(state, TREATS.heat);
        emit({ type: 'officerTreated', officerId: officer.id });
      })
    );
  },
};
