import { createRandom } from '../../../../core/random';
import { PLAYTEST } from '../../content/bots';
import type { Problem } from '../../pack/problems';
import type { Rulebook, StatField } from '../../pack/rulebook';
import { watchProblems } from '../../pack/values';
import { carryOver, inheritValues, NO_LEGACY, type Legacy } from '../../sim/career/legacy';
import { isOpen } from '../../sim/play/deck';
import { turnOf } from '../../sim/play/position';
import { pickUpAction, playAnswer, startPosition } from '../../sim/play/turn';
import { Routes } from '../bots/routes';
import { atRandom, createClimber, createExplorer, type Strategy } from '../bots/strategies';
import { writeReport, type PlaytestReport, type RunRecord, type Tally } from './report';

export interface PlaytestSettings {
  runs?: number | undefined;
  /** In each run. */
  turns?: number | undefined;
  seed?: string | undefined;
  onProgress?(runsDone: number): void;
}

interface Player {
  name: string;
  strategy: Strategy;
  /** For the one bot that lives its careers one after another, so as to meet what they unlock. */
  past?: Legacy;
}

/** Lets the bots take turns at whole careers, on the same turn loop as the game, and reports. */
export function playtest(rulebook: Rulebook, settings: PlaytestSettings = {}): PlaytestReport {
  const { runs = PLAYTEST.defaultRuns, turns = PLAYTEST.defaultTurns, seed = '1' } = settings;
  const players = listPlayers(rulebook);
  const tally: Tally = {
    stats: rulebook.stats.filter((stat) => stat.type === 'number'),
    turnsPerRun: turns,
    turnsPerPoint: Math.max(1, Math.ceil(turns / PLAYTEST.curvePoints)),
    dealt: new Float64Array(rulebook.everyCard.length),
    opened: new Uint8Array(rulebook.choiceCount),
    curves: [],
    runs: [],
    problems: new Map(),
  };
  const startTime = performance.now();
  const report = (problem: Problem): void => void tally.problems.set(problem.path, problem);
  for (let run = 0; run < runs; run++) {
    tally.runs.push(
      watchProblems(rulebook, report, () =>
        playRun(rulebook, players[run % players.length]!, `${seed}/${run}`, tally),
      ),
    );
    settings.onProgress?.(run + 1);
  }
  return writeReport(rulebook, tally, (performance.now() - startTime) / 1000);
}

function listPlayers(rulebook: Rulebook): Player[] {
  const routes = new Routes(rulebook);
  const expert = createClimber(rulebook, routes);
  return [
    { name: 'expert', strategy: expert },
    { name: 'explorer', strategy: createExplorer(rulebook, expert), past: NO_LEGACY },
    { name: 'random', strategy: atRandom },
    ...rulebook.playstyles.map((style) => ({
      name: style.id,
      strategy: createClimber(rulebook, routes, style),
    })),
  ];
}

function playRun(rulebook: Rulebook, player: Player, seed: string, tally: Tally): RunRecord {
  const { dealt, opened, turnsPerRun, turnsPerPoint } = tally;
  const { name, strategy, past } = player;
  const position = startPosition(
    rulebook,
    seed,
    undefined,
    past && inheritValues(rulebook, past, seed),
  );
  const { values } = position;
  const random = createRandom(seed, 'bot');
  const arrivals = rulebook.stages.map((stage): number | null =>
    stage === position.stage ? 0 : null,
  );
  const readStat = ({ slot }: StatField): number => values[slot] as number;
  let points = 0;
  const extendCurves = (last: number): void => {
    for (; points <= last; points++) {
      const sums = (tally.curves[points] ??= new Float64Array(tally.stats.length));
      tally.stats.forEach((stat, index) => (sums[index]! += readStat(stat)));
    }
  };
  const firstCards: number[] = [];
  while (
    !position.ended &&
    turnOf(position) <= turnsPerRun &&
    position.step < PLAYTEST.maxAnswersPerTurn
  ) {
    const turn = turnOf(position);
    extendCurves(Math.floor((turn - 1) / turnsPerPoint));
    const action = strategy.findAction(position, random);
    if (action) {
      pickUpAction(position, action);
    } else if (firstCards.length < PLAYTEST.repeatWindow) {
      firstCards.push(position.card.index);
    }
    dealt[position.card.index]!++;
    for (const choice of position.card.choices) {
      opened[choice.index] ||= isOpen(choice, values) ? 1 : 0;
    }
    playAnswer(position, action ? action.choices[0]! : strategy.choose(position, random));
    arrivals[position.stage.rank] ??= turn;
  }
  extendCurves(Math.ceil(turnsPerRun / turnsPerPoint));
  if (position.step >= PLAYTEST.maxAnswersPerTurn) {
    const { id, index } = position.card;
    const message = `A bot gave ${position.step} answers in the scene of "${id}", and found no way out.`;
    tally.problems.set(id, {
      severity: 'warning',
      code: 'endless-loop',
      message,
      path: `events[${index}]`,
    });
  }
  player.past &&= carryOver({ ...position, player: name, past: player.past });
  const turns = Math.max(0, turnOf(position) - 1);
  return {
    bot: name,
    turns,
    ended: position.ended,
    arrivals,
    firstCards,
    finals: tally.stats.map(readStat),
  };
}
