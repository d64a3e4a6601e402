import { InputError } from './errors';
import type { Bot, BotFactory, Driver, Send } from './harness';

/** A bot's plan, written as straight-line code: each `yield` lets one step pass. */
export type Script<Result = void> = Generator<void, Result, void>;

/** Makes a bot of a script. The script starts at the bot's first step; when it ends, the bot idles. */
export function scriptedBot<State, Command>(
  play: (state: State, send: Send<Command>) => Script,
  finished: (state: State) => boolean,
): Bot<State, Command> {
  let script: Script | undefined;
  return {
    act(state, send): void {
      script ??= play(state, send);
      script.next();
    },
    finished,
  };
}

export function* waitSteps(count: number): Script {
  for (let step = 0; step < count; step++) {
    yield;
  }
}

/** Runs a script to its end, stepping the game at each `yield`. */
export function runScript<State, Command, Result>(
  driver: Driver<State, Command>,
  script: Script<Result>,
): Result {
  let next = script.next();
  while (!next.done) {
    driver.step();
    next = script.next();
  }
  return next.value;
}

/** Lets a bot play until its goal or for `limit` steps, and tells how far it came. */
export function playBot<State, Command>(
  driver: Driver<State, Command>,
  bot: Bot<State, Command>,
  limit: number,
  afterStep?: (steps: number) => void,
): { steps: number; finished: boolean } {
  let steps = 0;
  while (steps < limit && !bot.finished(driver.state)) {
    bot.act(driver.state, driver.send);
    driver.step();
    steps++;
    afterStep?.(steps);
  }
  return { steps, finished: bot.finished(driver.state) };
}

export function findBot<State, Command>(
  bots: Record<string, BotFactory<State, Command>>,
  name: string,
): BotFactory<State, Command> {
  const factory = Object.hasOwn(bots, name) ? bots[name] : undefined;
  if (!factory) {
    throw new InputError(
      `There is no bot "${name}". Choose from: ${Object.keys(bots).join(', ')}.`,
    );
  }
  return factory;
}
