import { createRandom } from '../../../../core/random';
import { PLAYTEST } from '../../content/bots';
import type { Rulebook, StatField } from '../../pack/rulebook';
import { isOpen } from '../../sim/play/deck';
import { playTurn, startPosition } from '../../sim/play/turn';
import { Routes } from '../bots/routes';
import { chooseAtRandom, createClimber, createExplorer, type Strategy } from '../bots/strategies';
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
}

/** Lets the bots take turns at whole careers, on the same turn loop as the game, and reports. */
export function playtest(rulebook: Rulebook, settings: PlaytestSettings = {}): PlaytestReport {
  const { runs = PLAYTEST.defaultRuns, turns = PLAYTEST.defaultTurns, seed = '1' } = settings;
  const players = listPlayers(rulebook);
  const tally: Tally = {
    stats: rulebook.stats.filter((stat) => stat.type === 'number'),
    turnsPerRun: turns,
    turnsPerPoint: Math.max(1, Math.ceil(turns / PLAYTEST.curvePoints)),
    dealt: new Float64Array(rulebook.cards.length),
    opened: new Uint8Array(rulebook.choiceCount),
    curves: [],
    runs: [],
  };
  const startTime = performance.now();
  for (let run = 0; run < runs; run++) {
    tally.runs.push(playRun(rulebook, players[run % players.length]!, `${seed}/${run}`, tally));
    settings.onProgress?.(run + 1);
  }
  return writeReport(rulebook, tally, (performance.now() - startTime) / 1000);
}

function listPlayers(rulebook: Rulebook): Player[] {
  const routes = new Routes(rulebook);
  const expert = createClimber(rulebook, routes);
  return [
    { name: 'expert', strategy: expert },
    { name: 'explorer', strategy: createExplorer(rulebook, expert) },
    { name: 'random', strategy: chooseAtRandom },
    ...rulebook.playstyles.map((style) => ({
      name: style.id,
      strategy: createClimber(rulebook, routes, style),
    })),
  ];
}

function playRun(
  rulebook: Rulebook,
  { name, strategy }: Player,
  seed: string,
  tally: Tally,
): RunRecord {
  const { dealt, opened, turnsPerRun, turnsPerPoint } = tally;
  const position = startPosition(rulebook, seed);
  const { values } = position;
  const random = createRandom(seed, 'bot');
  const arrivals = rulebook.stages.map((stage): number | null =>
    stage === position.stage ? 0 : null,
  );
  const readStat = ({ slot }: StatField): number => values[slot] as number;
  const addToCurves = (point: number): void => {
    const sums = (tally.curves[point] ??= new Float64Array(tally.stats.length));
    tally.stats.forEach((stat, index) => (sums[index]! += readStat(stat)));
  };
  let repeats = 0;
  for (let played = 0; played < turnsPerRun; played++) {
    const { card } = position;
    if (played % turnsPerPoint === 0) {
      addToCurves(played / turnsPerPoint);
    }
    dealt[card.index]!++;
    repeats += played < PLAYTEST.repeatWindow && values[card.seenSlot] !== 0 ? 1 : 0;
    for (const choice of card.choices) {
      opened[choice.index] ||= isOpen(choice, values) ? 1 : 0;
    }
    playTurn(position, strategy(position, random));
    arrivals[position.stage.rank] ??= played + 1;
  }
  addToCurves(Math.ceil(turnsPerRun / turnsPerPoint));
  const repeatShare = repeats / Math.min(turnsPerRun, PLAYTEST.repeatWindow) || 0;
  return { bot: name, arrivals, repeatShare, finals: tally.stats.map(readStat) };
}
