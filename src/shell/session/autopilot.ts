import type { Bot, Driver } from '../../core/harness';
import type { Playback } from '../../core/playback';

/** Whatever plays while the player watches. */
export interface Autopilot {
  label: string;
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
    label: `Watching the ${name} bot`,
    advance(): void {
      bot.act(driver.state, driver.send);
      driver.step();
    },
    finished: () => bot.finished(driver.state),
  };
}

export function replayAutopilot<Options, State, Command, Event>(
  playback: Playback<Options, State, Command, Event>,
): Autopilot {
  return {
    label: 'Watching a replay',
    advance: () => playback.advance(),
    finished: () => playback.finished,
  };
}
