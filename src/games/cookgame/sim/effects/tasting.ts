import { BYLAW_TERMS } from '../../content/town/bylaws';
import { CURIOS } from '../../content/town/curios';
import { REACH, TASTING } from '../../content/tuning';
import { addTally, rewardFeat } from '../career/accounts';
import { featureLock } from '../career/ranks';
import type { Handlers } from '../handlers';
import { hearRule } from '../mixing/journal';
import { hasBylaw } from '../new-town/tables';
import type { Emit } from '../state/events';
import type { State } from '../state/state';
import { findBatch, takeFrom } from '../stock/batches';
import { distance } from '../town/places';

/** A new taste takes the place of the last, so a plain one is the cure for any. */
export function takeEffect(state: State, effects: readonly string[], emit: Emit): void {
  const secondsLeft =
    TASTING.seconds * (hasBylaw(state, 'no-wheels') ? BYLAW_TERMS.tasteFactor : 1);
  state.player.taste = effects.length > 0 ? { effects, secondsLeft } : null;
  emit({ type: 'tasted', effects });
}

export function passTasteSecond({ player }: State, emit: Emit): void {
  if (player.taste && --player.taste.secondsLeft <= 0) {
    player.taste = null;
    emit({ type: 'tasteFaded' });
  }
}

export const tastingHandlers: Handlers<'taste' | 'findCurio'> = {
  taste(state, { batchId }) {
    const batch = findBatch(state, batchId, 'bag');
    if (!batch) {
      return { code: 'notInBag' };
    }
    return (
      featureLock(state, 'tasting') ??
      ((emit) => {
        takeFrom(state, batch, 1);
        addTally(state, 'tastes');
        takeEffect(state, batch.effects, emit);
      })
    );
  },

  findCurio(state, { curioId }) {
    const curio = CURIOS.find(curioId);
    if (
      !curio ||
      state.curios.includes(curioId) ||
      distance(state.player, curio) > REACH.placeMetres
    ) {
      return { code: 'nothingHidden' };
    }
    if (!state.player.taste?.effects.includes(curio.needs)) {
      return { code: 'outOfReach', curioId };
    }
    return (emit) => {
      state.curios.push(curioId);
      addTally(state, 'curios');
      hearRule(state, emit);
      emit({ type: 'curioFound', curioId, reward: rewardFeat(state, 'curio', state.rank, emit) });
    };
  },
};
