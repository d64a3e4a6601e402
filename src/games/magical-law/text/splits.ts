import { DEMONSTRATIONS } from '../content/achievements';
import { NODES } from '../content/research/catalogue';
import type { ReadonlyState } from '../sim/state';
import { secondsIn } from '../sim/time/ticks';

export interface Split {
  id: string;
  name: string;
  seconds: number;
}

/** When each proof was finished, and then the first warp. The five demonstrations are named as such. */
export function splits(state: ReadonlyState): Split[] {
  const proofs = [...state.research.done].map(([id, tick]) => ({
    id,
    name: DEMONSTRATIONS.find(({ node }) => node === id)?.name ?? NODES.get(id).name,
    seconds: secondsIn(tick),
  }));
  const { victoryTick } = state;
  const warp =
    victoryTick === null
      ? []
      : [{ id: 'warp', name: 'The first warp', seconds: secondsIn(victoryTick) }];
  return [...proofs, ...warp].sort((first, second) => first.seconds - second.seconds);
}
