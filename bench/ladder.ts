import { playtest } from '../src/games/ladder/harness/playtest/playtest';
import { compilePack } from '../src/games/ladder/pack/validate/compile-pack';
import { medianMilliseconds, type Figure } from './figure';
import { createInkPlayer } from './ladder/ink';
import { measureLargePacks } from './ladder/large-packs';
import { createPlainPlayer } from './ladder/plain-interpreter';
import { generatePool } from './ladder/pool';

const PLAYTEST = { runs: 300, turns: 600 };
const PLAIN_TURNS = 400;
const INK_TURNS = 5;

export async function measure(): Promise<Figure[]> {
  const pack = generatePool();
  const rulebook = compilePack(pack);
  const perTurn = (play: (turns: number) => unknown, turns: number) =>
    medianMilliseconds(() => play(turns)) / turns;
  // The whole playtest is timed: its bots' thinking and its report as well as the turns.
  const ours = perTurn(() => playtest(rulebook, PLAYTEST), PLAYTEST.runs * PLAYTEST.turns);
  const plain = perTurn(createPlainPlayer(pack), PLAIN_TURNS);
  const ink = perTurn(createInkPlayer(pack), INK_TURNS);
  return [
    {
      name: 'playtest turns against a plain interpreter',
      value: plain / ours,
      unit: 'times',
      atLeast: 50,
    },
    { name: 'playtest turns against inkjs', value: ink / ours, unit: 'times', atLeast: 500 },
    ...(await measureLargePacks()),
  ];
}
