import { capturedData, captureSave, captureSize, sealCapture, type Capture } from './files/save';
import { hashData } from './hash';
import type { Keyframe, Recording } from './recording';
import type { Simulation } from './simulation';

export const MAX_KEYFRAMES = 24;
// A short replay should be a small file, and a long one needs more keyframes to seek from.
const KEYFRAME_CHARACTERS = { atFirst: 1_000_000, perFirstGap: 16_000, atMost: 12_000_000 };
const FIRST_SECONDS_BETWEEN_KEYFRAMES = 10;
const FIRST_TURNS_BETWEEN_KEYFRAMES = 5;

/** What a replay would cover, were it written now. */
export interface RecordedSpan {
  steps: number;
  commands: number;
  /** The beginning was dropped to bound the size. */
  trimmed: boolean;
}

/** Takes down a run. Checksums and hashes wait for `finish`, so that play pays little for it. */
export class Recorder<Options, State, Command, Event> {
  private readonly simulation: Simulation<Options, State, Command, Event>;
  private start: [step: number, capture: Capture];
  private keyframes: [step: number, capture: Capture][] = [];
  private commands: [step: number, json: string][] = [];
  private commandCharacters = 0;
  private readonly firstGap: number;
  private stepsBetweenKeyframes: number;
  private steps = 0;

  constructor(simulation: Simulation<Options, State, Command, Event>, state: State) {
    this.simulation = simulation;
    this.start = [0, captureSave(simulation, state)];
    this.firstGap = simulation.ticksPerSecond
      ? simulation.ticksPerSecond * FIRST_SECONDS_BETWEEN_KEYFRAMES
      : FIRST_TURNS_BETWEEN_KEYFRAMES;
    this.stepsBetweenKeyframes = this.firstGap;
  }

  get span(): RecordedSpan {
    const [firstStep] = this.start;
    return {
      steps: this.steps - firstStep,
      commands: this.commands.length,
      trimmed: firstStep > 0,
    };
  }

  addCommand(json: string): void {
    this.commands.push([this.steps, json]);
    this.commandCharacters += json.length;
  }

  addStep(state: State): void {
    if (++this.steps % this.stepsBetweenKeyframes !== 0) {
      return;
    }
    this.keyframes.push([this.steps, captureSave(this.simulation, state)]);
    // Dropping every other one keeps them evenly spread over a run of any length.
    while (this.keyframes.length > 1 && this.hasTooManyKeyframes()) {
      this.stepsBetweenKeyframes *= 2;
      this.keyframes = this.keyframes.filter(([step]) => step % this.stepsBetweenKeyframes === 0);
    }
  }

  /** Once the commands outgrow this many characters, begins again from a keyframe halfway along. */
  trimTo(characters: number, state: State): void {
    if (this.commandCharacters <= characters) {
      return;
    }
    const passed = this.keyframes.splice(0, Math.ceil(this.keyframes.length / 2)).at(-1);
    this.start = passed ?? [this.steps, captureSave(this.simulation, state)];
    this.commands = passed ? this.commands.filter(([step]) => step >= passed[0]) : [];
    this.commandCharacters = this.commands.reduce((sum, [, json]) => sum + json.length, 0);
  }

  finish(state: State): Recording<Options, Command> {
    const [firstStep, first] = this.start;
    const steps = this.steps - firstStep;
    const last = captureSave(this.simulation, state);
    const between = this.keyframes.filter(([step]) => step < this.steps);
    const hashOf = (capture: Capture): string => hashData(capturedData(capture));
    return {
      rulesVersion: this.simulation.rulesVersion,
      // Never the options: a save migrates, and no tool can reorder the keys inside its text.
      start: { save: sealCapture(first) },
      steps,
      commands: this.commands.map(([step, json]) => [step - firstStep, JSON.parse(json)]),
      keyframes: [
        ...between.map(([step, capture]): Keyframe => [step - firstStep, sealCapture(capture)]),
        [steps, sealCapture(last)],
      ],
      hashes: between.map(([step, capture]) => [step - firstStep, hashOf(capture)]),
      hash: hashOf(last),
    };
  }

  private hasTooManyKeyframes(): boolean {
    const characters = this.keyframes.reduce((sum, [, capture]) => sum + captureSize(capture), 0);
    const { atFirst, perFirstGap, atMost } = KEYFRAME_CHARACTERS;
    const allowed = Math.min(atFirst + (perFirstGap * this.steps) / this.firstGap, atMost);
    // The last moment will be one more.
    return this.keyframes.length >= MAX_KEYFRAMES || characters > allowed;
  }
}
