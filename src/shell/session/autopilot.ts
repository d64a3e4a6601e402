import type { Bot, Driver } from '../../core/harness';
import { t } from '../language/language';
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
    label: t('shell.watch.bot', { name }),
    advance(): void {
      bot.act(driver.state, driver.send);
      driver.step();
    },
    finished: () => bot.finished(driver.state),
  };
}
