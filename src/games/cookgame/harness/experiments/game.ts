import * as z from 'zod';
import { Runner } from '../../../../core/runner';
import type { LedgerLine } from '../../content/career/ledger';
import { TICKS_PER_SECOND } from '../../content/tuning';
import { simulation } from '../../sim/simulation';
import type { Command, Options } from '../../sim/state/commands';
import type { Event } from '../../sim/state/events';
import type { State } from '../../sim/state/state';

export type Game = Runner<Options, State, Command, Event>;

export const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;

export function countParameter(usual: number, most: number): z.ZodType<number> {
  return z.coerce.number().int().min(1).max(most).default(usual);
}

export function startGame(options: Options): Game {
  return new Runner(simulation, { options });
}

/** For an experiment's own set-up, where a refusal means that the experiment is broken. */
export function insist(game: Game, ...commands: Command[]): void {
  for (const command of commands) {
    const rejection = game.send(command);
    if (rejection) {
      throw new Error(`"${command.type}" was refused: ${JSON.stringify(rejection)}`);
    }
  }
}

export function passSeconds(game: Game, seconds: number): void {
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
    game.step();
  }
}

/** A ledger that never turns its page. */
export function keepBooks(game: Game): Partial<Record<LedgerLine, number>> {
  const books: Partial<Record<LedgerLine, number>> = {};
  game.onEvent((event) => {
    if (event.type === 'cash') {
      books[event.line] = (books[event.line] ?? 0) + event.amount;
    }
  });
  return books;
}

export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}
