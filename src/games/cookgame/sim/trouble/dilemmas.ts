import { nextBetween, nextFloat, pick } from '../../../../core/random';
import { BASES } from '../../content/products/bases';
import { DILEMMAS, type Choice, type Outcome } from '../../content/trouble/dilemmas';
import { DILEMMA_TIMING } from '../../content/tuning';
import {
  addHeat,
  addTally,
  cannotAfford,
  earn,
  sendMessage,
  spend,
  stakeOf,
} from '../career/accounts';
import { hasFeature } from '../career/ranks';
import type { Handlers } from '../handlers';
import { hearRule } from '../mixing/journal';
import { addLoyaltyToAll } from '../people/customers';
import { refreshDemand } from '../people/markets';
import type { Emit } from '../state/events';
import type { ReadonlyState, State } from '../state/state';
import { addPlain, loseShare } from '../stock/batches';
import { addGrudge } from './turf';

const WINDFALL_QUALITY = 75;

export function choicePrice(state: ReadonlyState, choice: Choice): number {
  return Math.round((choice.cost ?? 0) * stakeOf(state));
}

function applyOutcome(state: State, outcome: Outcome, emit: Emit): void {
  const cash = Math.round((outcome.stakes ?? 0) * stakeOf(state));
  earn(state, Math.max(cash, -state.cash), 'luck', emit);
  addHeat(state, outcome.heat ?? 0);
  addLoyaltyToAll(state, outcome.loyalty ?? 0, emit);
  loseShare(state, 'stash', outcome.stashLost ?? 0);
  for (const rival of state.rivals.filter(({ boughtOut }) => !boughtOut)) {
    addGrudge(rival, outcome.grudge ?? 0);
  }
  for (let heard = 0; heard < (outcome.rules ?? 0); heard++) {
    hearRule(state, emit);
  }
  const base = BASES.all.findLast(({ rank }) => rank <= state.rank);
  if (outcome.tubs && base) {
    addPlain(state, 'tub', { baseId: base.id, quality: WINDFALL_QUALITY, tubs: outcome.tubs });
  }
  if (outcome.freshDemand) {
    refreshDemand(state);
  }
}

function settle(
  state: State,
  card: NonNullable<State['dilemma']>,
  choice: Choice,
  emit: Emit,
): void {
  const mishap = choice.risk && card.luck < choice.risk[0] ? choice.risk[1] : null;
  const outcome = mishap ?? choice.outcome;
  const settled = {
    dilemmaId: card.id,
    choiceId: choice.id,
    lucky: !mishap,
    stake: stakeOf(state),
  };
  state.dilemma = null;
  spend(state, choicePrice(state, choice), 'luck', emit);
  applyOutcome(state, outcome, emit);
  addTally(state, 'dilemmas');
  emit({ type: 'dilemmaSettled', ...settled });
  sendMessage(state, { code: 'incident', ...settled }, mishap ? 'bad' : 'plain', emit);
}

/** No card comes twice until every other that the player's rank allows has been seen. */
function drawDilemma(state: State, emit: Emit): void {
  const allowed = DILEMMAS.all.filter(({ rank }) => rank <= state.rank);
  if (allowed.every(({ id }) => state.dilemmasSeen.includes(id))) {
    state.dilemmasSeen = [];
  }
  const unseen = allowed.filter(({ id }) => !state.dilemmasSeen.includes(id));
  const { id } = pick(state.random, unseen);
  state.dilemmasSeen.push(id);
  state.dilemma = { id, luck: nextFloat(state.random), secondsLeft: DILEMMA_TIMING.answerSeconds };
  state.secondsToNextDilemma = Math.round(
    nextBetween(state.random, ...DILEMMA_TIMING.secondsBetween),
  );
  emit({ type: 'dilemma', dilemmaId: id });
}

export function passDilemmaSecond(state: State, emit: Emit): void {
  const card = state.dilemma;
  if (card && card.secondsLeft > 1) {
    card.secondsLeft--;
  } else if (card) {
    settle(state, card, DILEMMAS.get(card.id).choices.at(-1) as Choice, emit);
  } else if (hasFeature(state, 'dilemmas') && state.secondsToNextDilemma > 1) {
    state.secondsToNextDilemma--;
  } else if (hasFeature(state, 'dilemmas')) {
    drawDilemma(state, emit);
  }
}

export const dilemmaHandlers: Handlers<'choose'> = {
  choose(state, { choiceId }) {
    const card = state.dilemma;
    const choice = card && DILEMMAS.get(card.id).choices.find(({ id }) => id === choiceId);
    if (!card || !choice) {
      return { code: 'noSuchChoice' };
    }
    return (
      cannotAfford(state, choicePrice(state, choice)) ??
      ((emit) => settle(state, card, choice, emit))
    );
  },
};
