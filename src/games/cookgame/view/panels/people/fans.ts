import { profileOf } from '../../../sim/new-town/tables';
import type { ReadonlyState } from '../../../sim/state/state';

/** The customers known to the player who love one of these effects and hate none. */
export function fansOf(state: ReadonlyState, effects: readonly string[]): string[] {
  return state.customers
    .filter(({ id, standing }) => {
      const { likes, hates } = profileOf(state, id);
      const pleased = !effects.includes(hates) && likes.some((liked) => effects.includes(liked));
      return standing !== 'stranger' && pleased;
    })
    .map(({ id }) => id);
}
