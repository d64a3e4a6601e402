import type { Bot, Driver } from '../../core/harness';
import { createId } from '../saves/slot';

/** Whatever plays while the player watches. */
export interface Autopilot {
  /** The same through all the sessions of one viewing. */
  readonly id: string;
  readonly label: string;
  /** Sends what is due and runs one step. */
  advance(): void;
  finished(): boolean;
}

export function botAutopilot<State, Command>(
  name: string,
  bot: Bot<State, Command>,
  driver: Driver<State, Command>,
): Autopilot {
  return {
    id: createId(),
    label: `Watching the ${name} bot`,
    advance(): void {
      bot.act(driver.state, driver.send);
      driver.step();
    },
    finished: () => bot.finished(driver.state),
  };
}
