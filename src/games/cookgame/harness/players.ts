import { scriptedBot, type Script } from '../../../core/bots';
import type { Bot } from '../../../core/harness';
import { TOP_RANK } from '../content/career/ranks';
import { tallyOf } from '../sim/career/accounts';
import { hasLuxury } from '../sim/career/perks';
import { isClosed } from '../sim/new-town/tables';
import type { Command } from '../sim/state/commands';
import type { State } from '../sim/state/state';
import { nearestTo, placeOf } from '../sim/town/places';
import { createActor, pause, PAUSES, sendAndWait, type Actor, type Style } from './play/actor';
import { attendFete, goExploring, runCrate } from './play/adventures';
import { frameALandmark } from './play/framing';
import { glanceAtPhone, manage } from './play/managing';
import { goShopping } from './play/shopping';
import { isBedtime, makeCalls, SAFE_HEAT } from './play/street';
import { flee, walkTo } from './play/walking';
import { stirPot, workAtHome } from './play/workshop';

const EXPERT: Style = { mixes: true, produces: true, careful: true, adventurous: true };

export const STYLES = {
  expert: EXPERT,
  /** Sells bases as they come. */
  plain: { ...EXPERT, mixes: false, adventurous: false },
  /** Mixes, but buys every tub ready made. */
  buyer: { ...EXPERT, produces: false },
  /** Sells whenever anyone will buy, stays out all night, and never hides. */
  reckless: { ...EXPERT, careful: false, adventurous: false },
  /** Ignores favours, showdowns and night runs. */
  plodder: { ...EXPERT, adventurous: false },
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

const ERRANDS = [manage, goShopping, workAtHome, goExploring, frameALandmark, goSelling];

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
      yield* warily(actor, attendFete(actor));
      yield* warily(actor, runCrate(actor));
      if (isBedtime(actor)) {
        yield* warily(actor, goToBed(actor));
      }
      yield* warily(actor, errand(actor));
    }
    yield;
  }
}

function hasFinished(state: State, { adventurous }: Style): boolean {
  if (state.sandbox) {
    return hasLuxury(state, 'moon');
  }
  return adventurous ? tallyOf(state, 'launches') > 0 : state.rank === TOP_RANK;
}

export function createPlayer(style: Style): Bot<State, Command> {
  return scriptedBot<State, Command>(
    (state, send) => makeALiving(createActor(state, send, style)),
    (state) => isClosed(state) || hasFinished(state, style),
  );
}
