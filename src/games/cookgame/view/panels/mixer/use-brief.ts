import { tallyOf } from '../../../sim/career/accounts';
import { openRiddles } from '../../../sim/people/favours';
import type { ReadonlyState } from '../../../sim/state/state';
import { purposesOf } from '../../../sim/stock/purposes';
import { purposeName } from '../../../text/favours';
import { useGame, useView } from '../../store';

export function briefsOf(state: ReadonlyState): { id: string; name: string }[] {
  return [
    ...purposesOf(state).map(({ id }) => ({ id, name: purposeName(id) })),
    ...(state.leads.length > 0 ? [{ id: 'leads', name: 'A rumour' }] : []),
  ];
}

/** What the player is mixing for: a riddle's id, `showdown`, `run`, `leads`, or null for money. */
export function useBriefId(): string | null {
  const chosenId = useView(({ briefId }) => briefId);
  return useGame((state) => {
    // Until they have done a favour or chosen otherwise, the first riddle shows what a brief is.
    const firstId = tallyOf(state, 'favours') === 0 ? openRiddles(state)[0]?.id : null;
    return briefsOf(state).find(({ id }) => id === (chosenId ?? firstId))?.id ?? null;
  });
}

/** One tub is enough for a brief, and more than enough of a wrong answer to one that was chosen. */
export function useWantsOneTub(effects: readonly string[]): boolean {
  const id = useBriefId();
  const chosen = useView(({ briefId }) => id !== null && briefId === id);
  return useGame(
    (state) => chosen || purposesOf(state).some((each) => each.id === id && each.suits(effects)),
  );
}
