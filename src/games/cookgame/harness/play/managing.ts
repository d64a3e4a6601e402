import type { Script } from '../../../../core/bots';
import { DILEMMAS } from '../../content/trouble/dilemmas';
import { TURF } from '../../content/tuning';
import { stakeOf, tallyOf } from '../../sim/career/accounts';
import { hasFeature } from '../../sim/career/ranks';
import { recipeFor } from '../../sim/mixing/journal';
import { effectsOf } from '../../sim/new-town/tables';
import { unfitFor } from '../../sim/people/orders';
import { batchesOf } from '../../sim/stock/batches';
import { PAUSES, sendAndWait, type Actor } from './actor';
import { investOnce } from './investing';
import { menuOf } from './menu';
import { isBedtime, SAFE_HEAT } from './street';

const HAGGLE = 1.1;
const STAKES_KEPT_FROM_RUMOURS = 4;

function* answerPhone(actor: Actor): Script {
  const { state } = actor;
  for (const order of state.orders.filter(({ status }) => status !== 'agreed')) {
    const orderId = order.id;
    const inStock = state.batches.some(
      (batch) => batch.form === 'bag' && !unfitFor(order, batch) && batch.amount >= order.units,
    );
    if (inStock && !isBedtime(actor)) {
      const unitPrice = Math.ceil(order.unitPrice * HAGGLE);
      yield* sendAndWait(actor, { type: 'counterOrder', orderId, unitPrice }, PAUSES.panel);
      yield* sendAndWait(actor, { type: 'acceptOrder', orderId });
    }
  }
}

/** Takes the choice whose worst case adds the least heat. */
function* faceIncident(actor: Actor): Script {
  const { dilemma } = actor.state;
  const choices = DILEMMAS.find(dilemma?.id ?? '')?.choices ?? [];
  const heats = choices.map(({ outcome, risk }) =>
    Math.max(outcome.heat ?? 0, risk?.[1].heat ?? -100),
  );
  const choice = choices[heats.indexOf(Math.min(...heats))];
  if (
    choice &&
    !(yield* sendAndWait(actor, { type: 'choose', choiceId: choice.id }, PAUSES.thought))
  ) {
    yield* sendAndWait(
      actor,
      { type: 'choose', choiceId: choices.at(-1)?.id ?? '' },
      PAUSES.thought,
    );
  }
}

function* keepThePeace(actor: Actor): Script {
  const { state } = actor;
  if (state.heat > SAFE_HEAT || state.police.raid) {
    yield* sendAndWait(actor, { type: 'donate' });
  }
  for (const rival of state.rivals.filter(({ grudge }) => grudge >= TURF.warningAtGrudge)) {
    yield* sendAndWait(actor, { type: 'makeTruce', rivalId: rival.id }, PAUSES.panel);
  }
}

/** Keeps the journal in step with the menu, for the mixers to choose from. */
function* keepJournal(actor: Actor): Script {
  const { state } = actor;
  if (!hasFeature(state, 'planner')) {
    const [first] = state.recipes;
    if (first && state.rank > 0 && tallyOf(state, 'recipesNamed') === 0) {
      yield* sendAndWait(actor, { type: 'nameRecipe', recipeId: first.id, name: 'Old Reliable' });
    }
    return;
  }
  for (const additiveIds of menuOf(actor)) {
    if (!recipeFor(state, effectsOf(state, additiveIds))) {
      const note = { type: 'noteRecipe', baseId: 'mumblemoss', additiveIds } as const;
      yield* sendAndWait(actor, note, PAUSES.thought);
    }
  }
}

/** Pranks a rival for the goal's sake, and has the downline rave about whatever the stash is full of. */
function* workOnRivals(actor: Actor): Script {
  const { state } = actor;
  if (tallyOf(state, 'rivalDealings') === 0) {
    yield* sendAndWait(actor, { type: 'prank', rivalId: 'yacht-club' }, PAUSES.panel);
  }
  const [effectId] =
    batchesOf(state, 'stash').sort((a, b) => b.amount - a.amount)[0]?.effects ?? [];
  if (effectId) {
    yield* sendAndWait(
      actor,
      { type: 'startCraze', districtId: 'downtown', effectId },
      PAUSES.panel,
    );
  }
}

/** What can't wait until it is next at home. */
export function* glanceAtPhone(actor: Actor): Script {
  yield* answerPhone(actor);
  yield* faceIncident(actor);
  if (actor.style.careful) {
    yield* keepThePeace(actor);
  }
}

export function* manage(actor: Actor): Script {
  const { state, style } = actor;
  yield* glanceAtPhone(actor);
  while (yield* investOnce(actor)) {
    yield;
  }
  if (style.mixes && state.rank > 0 && state.cash > stakeOf(state) * STAKES_KEPT_FROM_RUMOURS) {
    yield* sendAndWait(actor, { type: 'buyRumour' });
  }
  yield* keepJournal(actor);
  yield* workOnRivals(actor);
  if (!state.shipsSurplus && state.contracts.length > 0) {
    yield* sendAndWait(actor, { type: 'setShipsSurplus', on: true });
  }
  if (!state.fillsBagAtDoor && state.employees.length > 1) {
    yield* sendAndWait(actor, { type: 'setFillAtDoor', on: true });
  }
  if (!state.standingOrder) {
    yield* sendAndWait(actor, { type: 'setStandingOrder', on: true });
  }
}
