import { playBot } from '../../../core/bots';
import { Runner } from '../../../core/runner';
import type { Command, GameEvent, Options } from '../sim/commands';
import { simulation } from '../sim/simulation';
import type { State } from '../sim/state';
import { ticksIn } from '../sim/time/ticks';
import { text } from '../text/text';
import { createPlayer, createTally, type Player } from './bots';
import { checkInvariants } from './invariants';

export const TEN_HOURS = ticksIn(10 * 3600);

/** For tests: has a bot play to the end of its route. Throws if it does not get there, or builds what is refused. */
export function playThrough(
  player: Player,
  start: { options: Options } | { save: string },
  tally = createTally(),
): Runner<Options, State, Command, GameEvent> {
  const runner = new Runner(simulation, start);
  const { state } = runner;
  const send: typeof runner.send = (command) => {
    const refusal = runner.send(command);
    if (refusal && command.type === 'build') {
      throw new Error(`A build was refused: ${JSON.stringify(refusal)}`);
    }
    return refusal;
  };
  const bot = createPlayer(player, state.seed, tally);
  if (!playBot({ state, send, step: () => runner.step() }, bot, TEN_HOURS).finished) {
    throw new Error(`The bot did not finish: ${text.summarize(state).headline}`);
  }
  checkInvariants(state);
  return runner;
}
