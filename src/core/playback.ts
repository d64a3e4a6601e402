import { InputError } from './errors';
import type { Recording } from './recording';
import { Runner } from './runner';
import type { Simulation } from './simulation';

/** Plays a recording step by step, and throws as soon as it departs from what was recorded. */
export class Playback<Options, State, Command, Event> {
  readonly runner: Runner<Options, State, Command, Event>;
  finished = false;
  private readonly recording: Recording<Options, Command>;
  private readonly hashes: ReadonlyMap<number, string>;
  private nextCommand = 0;

  constructor(
    simulation: Simulation<Options, State, Command, Event>,
    recording: Recording<Options, Command>,
  ) {
    this.runner = new Runner(simulation, recording.start);
    this.recording = recording;
    this.hashes = new Map(recording.hashes);
  }

  advance(): void {
    const { runner, recording } = this;
    if (runner.steps < recording.steps) {
      this.sendDueCommands();
      runner.step();
      this.expectHash(this.hashes.get(runner.steps));
    }
    if (runner.steps === recording.steps) {
      this.sendDueCommands();
      this.expectHash(recording.hash);
      this.finished = true;
    }
  }

  private sendDueCommands(): void {
    let entry = this.recording.commands[this.nextCommand];
    while (entry && entry[0] <= this.runner.steps) {
      const rejection = this.runner.send(structuredClone(entry[1]));
      if (rejection) {
        throw this.diverged(`a command was refused (${rejection.code})`);
      }
      entry = this.recording.commands[++this.nextCommand];
    }
  }

  private expectHash(expected: string | undefined): void {
    if (expected !== undefined && expected !== this.runner.hash()) {
      throw this.diverged(`the state's hash is ${this.runner.hash()}, not ${expected}`);
    }
  }

  private diverged(cause: string): InputError {
    return new InputError(`The replay diverged at step ${this.runner.steps}: ${cause}.`);
  }
}

interface VerifySettings {
  /** Saves and reloads after every so many steps. */
  reloadEvery?: number | undefined;
  afterStep?(steps: number): void;
}

/** Plays a recording to its end, checking every hash on the way. */
export function verifyRecording<Options, State, Command, Event>(
  simulation: Simulation<Options, State, Command, Event>,
  recording: Recording<Options, Command>,
  { reloadEvery, afterStep }: VerifySettings = {},
): { steps: number; hash: string } {
  const playback = new Playback(simulation, recording);
  const { runner } = playback;
  while (!playback.finished) {
    playback.advance();
    if (reloadEvery && runner.steps % reloadEvery === 0) {
      runner.reload();
    }
    afterStep?.(runner.steps);
  }
  return { steps: runner.steps, hash: runner.hash() };
}
