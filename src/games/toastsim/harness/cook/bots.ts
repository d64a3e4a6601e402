import { scriptedBot, waitSteps, type Script } from '../../../../core/bots';
import type { BotFactory, Send } from '../../../../core/harness';
import {
  createRandom,
  nextBetween,
  nextChance,
  nextFloat,
  pick,
  pickWeighted,
  type Random,
} from '../../../../core/random';
import { PIECES } from '../../content/jobs/drawer/drawer';
import type { Grade } from '../../content/judge';
import { DAYS, type Day } from '../../content/menu/days';
import { handCommand, tiltCommand, type Command } from '../../sim/commands';
import { isAtLeast } from '../../sim/judge/verdict';
import { placeOf, routeOf, stopAt } from '../../sim/shift/route';
import type { State } from '../../sim/state';
import { Cook, HUMAN, type Style } from './cook';
import { cookShift } from './plan';

/** Long enough for someone who is watching to read the ticket and the scorecard. */
const READING_SECONDS = { ticket: 2, verdict: 5 };

function dayBelow(state: State, goal: Grade): Day | undefined {
  return DAYS.find(({ id }) => !isAtLeast(state.bestGrades[id] ?? 'F', goal));
}

function* playCampaign(cook: Cook, goal: Grade): Script {
  const { state } = cook;
  for (let day = dayBelow(state, goal); day; day = dayBelow(state, goal)) {
    const { menu, phase } = state.shift;
    if (phase !== 'briefing' || menu.mode !== 'day' || menu.id !== day.id) {
      cook.send({ type: 'open', menu: { mode: 'day', id: day.id } });
    }
    yield* cook.wait(READING_SECONDS.ticket);
    cook.send({ type: 'begin' });
    yield* cookShift(cook);
    yield* cook.wait(READING_SECONDS.verdict);
  }
}

/** Plays each day until it has the goal's grade. It starts a half-cooked order afresh. */
export function campaignBot(style: Style, goal: Grade): BotFactory<State, Command> {
  return (seed) =>
    scriptedBot(
      (state, send) => playCampaign(new Cook(state, send, style, seed), goal),
      (state) => !dayBelow(state, goal),
    );
}

type RandomMove = (state: State, random: Random) => Command;

const wander: RandomMove = ({ shift }, random) => ({
  type: 'go',
  ...placeOf(
    pick(
      random,
      shift.tickets.flatMap((_, ticket) => routeOf(shift, ticket)),
    ),
  ),
});

const fiddle: RandomMove = ({ shift }, random) => {
  const offered = stopAt(shift, shift.place)?.actions?.map(({ id }) => id) ?? [];
  return { type: 'act', action: pick(random, offered.length > 0 ? offered : Object.keys(PIECES)) };
};

// Practice reaches every station, which a bot that never passes a day would otherwise not see.
const practise: RandomMove = (_, random) => ({
  type: 'open',
  menu: { mode: 'practice', tickets: [...pick(random, DAYS).tickets], timed: true },
});

const RANDOM_MOVES: readonly (readonly [weight: number, move: RandomMove])[] = [
  [30, () => ({ type: 'begin' })],
  [20, wander],
  [20, fiddle],
  [20, (_, random) => tiltCommand(nextFloat(random))],
  [4, () => ({ type: 'serve' })],
  [1, () => ({ type: 'next' })],
  [0.3, () => ({ type: 'retry' })],
  [1, practise],
];

function* flail(state: State, send: Send<Command>, random: Random): Script {
  const cook = new Cook(state, send, { ...HUMAN, shake: 0.1 }, String(random));
  for (;;) {
    const [, move] = pickWeighted(random, RANDOM_MOVES, ([weight]) => weight);
    send(move(state, random));
    send(handCommand(state.shift.hand, nextChance(random, 0.7)));
    yield* waitSteps(1);
    const point = { x: nextBetween(random, -2, 2), y: nextBetween(random, -1.5, 2) };
    yield* cook.moveTo(point, nextBetween(random, 2, 20));
  }
}

export const randomBot: BotFactory<State, Command> = (seed) =>
  scriptedBot(
    (state, send) => flail(state, send, createRandom(seed, 'random')),
    () => false,
  );
