import { pick, shuffled, type Random } from '../../../../core/random';
import { EFFECTS } from '../../content/products/effects';
import { JUDGES } from '../../content/trouble/showdowns';
import { SHOWDOWNS } from '../../content/tuning';
import type { Mix } from '../mixing/search';
import { mixesInReach } from '../new-town/tables';
import type { Showdown, State } from '../state/state';

type Panel = Pick<Showdown, 'judges' | 'stale'>;

export function marksFrom(
  { loves, hates }: Showdown['judges'][number],
  effects: readonly string[],
): number {
  const pleased =
    loves.filter((id) => effects.includes(id)).length - Number(effects.includes(hates));
  return SHOWDOWNS.marks + SHOWDOWNS.perTaste * pleased;
}

export function rivalScore({ judges }: Panel, effects: readonly string[]): number {
  return judges.reduce((sum, judge) => sum + marksFrom(judge, effects), 0);
}

export function stalePenalty({ stale }: Panel, effects: readonly string[]): number {
  return SHOWDOWNS.perStale * stale.filter((id) => effects.includes(id)).length;
}

export function playerScore(panel: Panel, effects: readonly string[]): number {
  return rivalScore(panel, effects) - stalePenalty(panel, effects);
}

/** A tie goes to the rival, who knows the judges socially. */
export function wouldWin(showdown: Showdown, effects: readonly string[]): boolean {
  return playerScore(showdown, effects) > rivalScore(showdown, showdown.entry);
}

function bestSellers({ soldEffects }: State): string[] {
  return EFFECTS.all
    .map(({ id }) => id)
    .filter((id) => soldEffects[id])
    .sort((a, b) => soldEffects[b]! - soldEffects[a]!)
    .slice(0, SHOWDOWNS.staleEffects);
}

function dealJudges(
  random: Random,
  mixes: readonly Mix[],
  stale: readonly string[],
): Panel['judges'] {
  const within = EFFECTS.all
    .map(({ id }) => id)
    .filter((id) => !stale.includes(id) && mixes.some(({ effects }) => effects.includes(id)));
  const deck = shuffled(random, within);
  return shuffled(random, JUDGES.all)
    .slice(0, SHOWDOWNS.judges)
    .map(({ id }) => ({ id, loves: deck.splice(0, 2), hates: deck.pop()! }));
}

/**
 * Judges, and a rival's entry that falls `margin` short of the best that the player could make from
 * what is on sale. Where it can, the entry shows off the player's own best seller.
 */
export function dealContest(
  state: State,
  margin: number,
): Pick<Showdown, 'judges' | 'stale' | 'entry'> {
  const mixes = mixesInReach(state);
  const stale = bestSellers(state);
  for (;;) {
    const panel = { judges: dealJudges(state.random, mixes, stale), stale };
    const best = mixes.reduce(
      (most, { effects }) => Math.max(most, playerScore(panel, effects)),
      0,
    );
    const beatable = mixes.filter(({ effects }) => rivalScore(panel, effects) <= best - margin);
    const merit = ({ effects }: Mix): number =>
      rivalScore(panel, effects) + (effects.includes(stale[0] ?? '') ? SHOWDOWNS.perTaste + 1 : 0);
    const top = beatable.reduce((most, mix) => Math.max(most, merit(mix)), 0);
    if (beatable.length > 0) {
      return {
        ...panel,
        entry: pick(
          state.random,
          beatable.filter((mix) => merit(mix) === top),
        ).effects,
      };
    }
  }
}
