import { scriptedBot, type Script } from '../../../core/bots';
import type { Bot } from '../../../core/harness';
import { createRandom, nextChance, pick, type Random } from '../../../core/random';
import { PLACES } from '../content/town/town';
import { districtOpen, owns } from '../sim/career/ranks';
import { customerIsOut } from '../sim/people/customers';
import type { Command } from '../sim/state/commands';
import type { State } from '../sim/state/state';
import { createActor, type Actor } from './play/actor';
import { approach, walkTo } from './play/walking';
import { STYLES } from './players';
import { randomCommand } from './random-commands';

const TRIES_AT_EACH_STOP = 90;
const CUSTOMER_CHANCE = 0.3;

function* wander(actor: Actor, random: Random): Script {
  const { state } = actor;
  for (;;) {
    const customers = state.customers.filter((customer) => customerIsOut(state, customer));
    const places = PLACES.filter(({ kind, district, propertyId }) =>
      propertyId ? owns(state, propertyId) : districtOpen(state, district) && kind !== 'home',
    );
    if (customers.length > 0 && nextChance(random, CUSTOMER_CHANCE)) {
      yield* approach(actor, pick(random, customers));
    } else {
      yield* walkTo(actor, pick(random, places).id);
    }
    for (let tries = 0; tries < TRIES_AT_EACH_STOP; tries++) {
      actor.send(randomCommand(state, random));
      yield;
    }
  }
}

/** Walks to a place or a person, and tries anything at all there. */
export function createRandomBot(seed: string): Bot<State, Command> {
  const random = createRandom(seed, 'random-bot');
  return scriptedBot<State, Command>(
    (state, send) => wander(createActor(state, send, STYLES.reckless), random),
    () => false,
  );
}
