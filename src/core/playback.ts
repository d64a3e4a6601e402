import { InputError } from './errors';
import { readJsonDocument } from './files/json-document';
import { hashData } from './hash';
import type { Keyframe, Recording } from './recording';
import { Runner } from './runner';
import type { Simulation } from './simulation';

/**
 * Plays a recording step by step. Under the rules that made it, it throws as soon as it departs from
 * what was recorded. Under others it skips what is refused, and returns to the truth at each keyframe.
 */
export class Playback<Options, State, Command, Event> {
  /** Under other rules, another takes its place when a keyframe corrects the state. */
  runner: Runner<Options, State, Command, Event>;
  readonly recording: Recording<Options, Command>;
  readonly sameRules: boolean;
  finished = false;
  skippedCommands = 0;
  private readonly hashes: ReadonlyMap<number, string>;
  private readonly keyframes: ReadonlyMap<number, string>;
  private nextCommand = 0;
  private astray = false;

  constructor(
    simulation: Simulation<Options, State, Command, Event>,
    recording: Recording<Options, Command>,
    from?: Keyframe,
  ) {
    this.runner = new Runner(simulation, from ? { save: from[1] } : recording.start);
    this.recording = recording;
    this.sameRules = recording.rulesVersion === simulation.rulesVersion;
    this.hashes = new Map(recording.hashes);
    this.keyframes = new Map(recording.keyframes);
    if (from) {
      this.runner.steps = from[0];
      this.finished = from[0] === recording.steps;
      this.nextCommand = recording.commands.findLastIndex(([step]) => step < from[0]) + 1;
    }
  }

  advance(): void {
    const { runner, recording } = this;
    if (runner.steps < recording.steps) {
      this.sendDueCommands();
      runner.step();
    }
    const isEnd = runner.steps === recording.steps;
    if (isEnd) {
      this.sendDueCommands();
    }
    if (this.sameRules) {
      this.expectHash(isEnd ? recording.hash : this.hashes.get(runner.steps));
    } else {
      this.returnTo(this.keyframes.get(runner.steps));
    }
    this.finished = isEnd;
  }

  /** Another playback, at or before that step and as near to it as a save can put it. */
  forkNear(step: number): Playback<Options, State, Command, Event> {
    const { runner, recording } = this;
    const keyframe = recording.keyframes.findLast(([at]) => at <= step);
    const isNearer = !this.astray && runner.steps <= step && runner.steps > (keyframe?.[0] ?? 0);
    const from: Keyframe | undefined = isNearer ? [runner.steps, runner.save()] : keyframe;
    return new Playback(runner.simulation, recording, from);
  }

  /** Checks that a keyframe at this step, if there is one, holds the state that was played. */
  checkKeyframe(): void {
    const save = this.keyframes.get(this.runner.steps);
    if (this.sameRules && save !== undefined) {
      this.expectHash(hashData(readJsonDocument(save, 'A keyframe').data ?? null));
    }
  }

  private sendDueCommands(): void {
    let entry = this.recording.commands[this.nextCommand];
    while (entry && entry[0] <= this.runner.steps) {
      const refusal = this.send(entry[1]);
      if (refusal !== undefined && this.sameRules) {
        throw this.diverged(`a command was refused (${refusal})`);
      }
      this.skippedCommands += refusal === undefined ? 0 : 1;
      entry = this.recording.commands[++this.nextCommand];
    }
  }

  /** Gives the code of a refusal. Other rules may have had commands that these do not know. */
  private send(recorded: Command): string | undefined {
    const known =
      this.sameRules || this.runner.simulation.commandSchema.safeParse(recorded).success;
    return known ? this.runner.send(structuredClone(recorded))?.code : 'unknown';
  }

  private returnTo(save: string | undefined): void {
    if (save === undefined) {
      return;
    }
    const { runner } = this;
    const truth = new Runner(runner.simulation, { save });
    truth.steps = runner.steps;
    if (truth.hash() !== runner.hash()) {
      this.runner = truth;
    }
  }

  private expectHash(expected: string | undefined): void {
    if (expected !== undefined && expected !== this.runner.hash()) {
      throw this.diverged(`the state's hash is ${this.runner.hash()}, not ${expected}`);
    }
  }

  private diverged(cause: string): InputError {
    this.astray = true;
    return new InputError(`The replay diverged at step ${this.runner.steps}: ${cause}.`);
  }
}

interface VerifySettings {
  /** Saves and reloads after every so many steps. */
  reloadEvery?: number | undefined;
  afterStep?(steps: number): void;
}

/** Plays a recording to its end. It can be `verified` only under the rules that made it. */
export function verifyRecording<Options, State, Command, Event>(
  simulation: Simulation<Options, State, Command, Event>,
  recording: Recording<Options, Command>,
  { reloadEvery, afterStep }: VerifySettings = {},
): { steps: number; hash: string; verified: boolean; skippedCommands: number } {
  const playback = new Playback(simulation, recording);
  while (!playback.finished) {
    playback.advance();
    playback.checkKeyframe();
    const { runner } = playback;
    if (reloadEvery && runner.steps % reloadEvery === 0) {
      runner.reload();
    }
    afterStep?.(runner.steps);
  }
  const { runner, sameRules: verified, skippedCommands } = playback;
  return { steps: runner.steps, hash: runner.hash(), verified, skippedCommands };
}
