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
import { CAMPAIGN, DAYS, LAST_TICKET, type Day } from '../../content/menu/days';
import { ticketFor } from '../../content/menu/dishes';
import { handCommand, tiltCommand, type Command } from '../../sim/commands';
import { isAtLeast } from '../../sim/judge/verdict';
import { lockOn } from '../../sim/record/record';
import { MODES } from '../../sim/shift/menu';
import { placeOf, routeOf, stopAt } from '../../sim/shift/route';
import type { State } from '../../sim/state';
import { Cook } from './cook';
import { makeHerToast } from './her-toast';
import { cookShift } from './plan';
import { HUMAN, type Style } from './styles';

/** Long enough for someone who is watching to read the ticket and the scorecard. */
const READING_SECONDS = { ticket: 2, verdict: 5 };

/** The first day that is short of the goal, or service that is unplayed. Then what the notebook lacks. */
function nextDay(state: State, goal: Grade): Day | undefined {
  const { bestGrades, ended } = state;
  const below = (day: Day, grade: Grade): boolean => !isAtLeast(bestGrades[day.id] ?? 'F', grade);
  const due = (day: Day): boolean =>
    day.service ? !bestGrades[day.id] : DAYS.includes(day) && below(day, goal);
  const last = lockOn(state, { mode: 'day', id: LAST_TICKET })
    ? CAMPAIGN.find((day) => below(day, 'B'))
    : CAMPAIGN.at(-1);
  return CAMPAIGN.find(due) ?? (ended ? undefined : last);
}

function* playCampaign(
  state: State,
  send: Send<Command>,
  style: Style,
  goal: Grade,
  seed: string,
): Script {
  for (let day = nextDay(state, goal); day; day = nextDay(state, goal)) {
    const cook = new Cook(state, send, style, `${seed}/${state.shiftsOpened}`);
    const { menu, phase } = state.shift;
    if (phase !== 'briefing' || menu.mode !== 'day' || menu.id !== day.id) {
      send({ type: 'open', menu: { mode: 'day', id: day.id } });
    }
    yield* cook.wait(READING_SECONDS.ticket);
    if (goal === 'S') {
      send({ type: 'help', on: false });
    }
    send({ type: 'begin' });
    yield* day.id === LAST_TICKET ? makeHerToast(cook) : cookShift(cook);
    yield* cook.wait(READING_SECONDS.verdict);
  }
}

/** Plays each day until it has the goal's grade, and on to the ending. It starts a half-cooked order afresh. */
export function campaignBot(style: Style, goal: Grade): BotFactory<State, Command> {
  return (seed) =>
    scriptedBot(
      (state, send) => playCampaign(state, send, style, goal, seed),
      (state) => state.ended && !nextDay(state, goal),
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
  const offered = stopAt(shift, shift.place)?.actions ?? [];
  return { type: 'act', action: pick(random, offered.length > 0 ? offered : Object.keys(PIECES)) };
};

// Practice reaches every station, which a bot that never passes a day would otherwise not see.
const practise: RandomMove = (_, random) => ({
  type: 'open',
  menu: { mode: 'practice', tickets: pick(random, DAYS).dishes.map(ticketFor), timed: true },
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
  [0.3, () => ({ type: 'open', menu: { mode: 'endless', morning: 1 } })],
  [0.5, (_, random) => ({ type: 'resume', mode: pick(random, MODES) })],
  [1, (_, random) => ({ type: 'help', on: nextChance(random, 0.5) })],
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
