import { SOULS } from '../../../content/tuning';
import { idle, stopped } from '../../behaviour';
import { buildingsNear } from '../../map/grid';
import type { Building, ReadonlyState } from '../../state';
import type { Law } from '../law';
import { lanternStore, soulsIn } from './lantern';

const NO_LANTERN = stopped({ code: 'no-lantern' });
const NO_SOULS = idle({ code: 'no-souls' });

function brightest(state: ReadonlyState, machine: Building): Building | undefined {
  let best: Building | undefined;
  let most = -1;
  for (const lantern of machine.neighbours) {
    const souls = soulsIn(state, lantern);
    if (souls > most) {
      best = lantern;
      most = souls;
    }
  }
  return best;
}

export const barrowsLaw: Law = {
  carriesMana: false,

  neighboursOf(state, building) {
    const { role } = building.type;
    if (role !== 'machine' && role !== 'lantern') {
      return [];
    }
    const wanted = role === 'machine' ? 'lantern' : 'machine';
    return buildingsNear(state, building, SOULS.lanternTiles).filter(
      ({ type }) => type.role === wanted,
    );
  },

  block(state, machine, recipe) {
    const lantern = brightest(state, machine);
    if (!lantern) {
      return { status: NO_LANTERN };
    }
    return soulsIn(state, lantern) < recipe.souls ? { status: NO_SOULS } : null;
  },

  begin(state, machine, recipe) {
    const lantern = brightest(state, machine)!;
    state.laws.barrows.souls.set(lantern.cell, soulsIn(state, lantern) - recipe.souls);
    return 1;
  },

  forget(state, building) {
    state.laws.barrows.souls.delete(building.cell);
  },

  view(state, building) {
    const lantern = building.type.role === 'machine' ? brightest(state, building) : building;
    if (lantern && lantern.type.role !== 'lantern') {
      return {};
    }
    return { souls: lantern ? soulsIn(state, lantern) / lanternStore(state) : 0 };
  },
};
