import { scriptedBot, type Script } from '../../../core/bots';
import type { Bot } from '../../../core/harness';
import { TOP_RANK } from '../content/career/ranks';
import type { Command } from '../sim/state/commands';
import type { State } from '../sim/state/state';
import { nearestTo, placeOf } from '../sim/town/places';
import { sendAndWait, createActor, pause, PAUSES, type Actor, type Style } from './play/actor';
import { glanceAtPhone, manage } from './play/managing';
import { goShopping } from './play/shopping';
import { isBedtime, makeCalls, SAFE_HEAT } from './play/street';
import { flee, walkTo } from './play/walking';
import { stirPot, workAtHome } from './play/workshop';

const EXPERT: Style = { mixes: true, produces: true, careful: true };

export const STYLES = {
  expert: EXPERT,
  /** Sells bases as they come. */
  plain: { ...EXPERT, mixes: false },
  /** Mixes, but buys every tub ready made. */
  buyer: { ...EXPERT, produces: false },

  /** Sells whenever anyone will buy, stays out all night, and never hides. */
  reckless: { ...EXPERT, careful: false },
} satisfies Record<string, Style>;

function* goToBed(actor: Actor): Script {
  const beds = actor.state.properties.map(({ id }) => placeOf(`${id}-bed`));
  yield* walkTo(actor, nearestTo(actor.state.player, beds)?.id ?? '');
  yield* sendAndWait(actor, { type: 'sleep' }, PAUSES.panel);
}

function* goSelling(actor: Actor): Script {
  if (!(yield* makeCalls(actor, () => glanceAtPhone(actor)))) {
    yield* pause(PAUSES.thought);
  }
}

const ERRANDS = [manage, goShopping, workAtHome, goSelling];

/** A careful player drops whatever they are doing when the police take an interest. */
function* warily(actor: Actor, errand: Script): Script {
  const { state, send, style } = actor;
  while (!errand.next().done) {
    yield;
    if (style.careful && state.police.suspicion > 0 && state.heat > SAFE_HEAT) {
      send({ type: 'donate' });
    }
    if (style.careful && state.police.wanted > 0) {
      yield* flee(actor);
      return;
    }
  }
}

function* makeALiving(actor: Actor): Script {
  yield* stirPot(actor);
  for (;;) {
    for (const errand of ERRANDS) {
      if (isBedtime(actor)) {
        yield* warily(actor, goToBed(actor));
      }
      yield* warily(actor, errand(actor));
    }
    yield;
  }
}

export function createPlayer(style: Style): Bot<State, Command> {
  return scriptedBot<State, Command>(
    (state, send) => makeALiving(createActor(state, send, style)),
    (state) => state.rank === TOP_RANK && (!state.sandbox || state.luxuries.includes('moon')),
  );
}
