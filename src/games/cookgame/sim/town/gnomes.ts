import { GNOMES } from '../../content/town/gnomes';
import { REACH } from '../../content/tuning';
import { earn, sendMessage, stakeOf } from '../career/accounts';
import type { Handlers } from '../handlers';
import { hearRule } from '../mixing/journal';
import { distance } from './places';

export const gnomeHandlers: Handlers<'rescueGnome'> = {
  rescueGnome(state, { gnomeId }) {
    const gnome = GNOMES.find(gnomeId);
    if (!gnome || state.gnomes.includes(gnomeId)) {
      return { code: 'gnomeNotMissing' };
    }
    if (distance(state.player, gnome) > REACH.placeMetres) {
      return { code: 'gnomeTooFar', gnomeId };
    }
    return (emit) => {
      const reward = stakeOf(state);
      const rule = hearRule(state, emit);
      state.gnomes.push(gnomeId);
      earn(state, reward, 'rewards', emit);
      emit({ type: 'gnomeRescued', gnomeId, reward });
      if (rule) {
        sendMessage(state, { code: 'gnomeSecret', gnomeId, rule }, 'plain', emit);
      }
    };
  },
};
