import { readSave, writeSave } from './files/save';
import type { Driver } from './harness';
import { hashData } from './hash';
import type { Recording, Start } from './recording';
import type { Emit, Rejection, Simulation } from './simulation';

const SECONDS_BETWEEN_HASHES = 60;
const TURNS_BETWEEN_HASHES = 50;

type Tape<Options, Command> = Omit<Recording<Options, Command>, 'steps' | 'hash'> & {
  firstStep: number;
};

/** The one door to a running simulation, for players, bots and replays alike. */
export class Runner<Options, State, Command, Event> implements Driver<State, Command> {
  readonly simulation: Simulation<Options, State, Command, Event>;
  state: State;
  steps = 0;
  /** Counts steps and accepted commands: while it stands still, so does the state. */
  revision = 0;
  private readonly listeners = new Set<Emit<Event>>();
  private readonly stepsBetweenHashes: number;
  private tape: Tape<Options, Command> | null;

  constructor(
    simulation: Simulation<Options, State, Command, Event>,
    start: Start<Options>,
    { record = false }: { record?: boolean } = {},
  ) {
    this.simulation = simulation;
    this.state =
      'save' in start
        ? readSave(simulation, start.save)
        : simulation.create(structuredClone(start.options));
    this.stepsBetweenHashes = simulation.ticksPerSecond
      ? simulation.ticksPerSecond * SECONDS_BETWEEN_HASHES
      : TURNS_BETWEEN_HASHES;
    this.tape = record ? { start, commands: [], hashes: [], firstStep: 0 } : null;
  }

  readonly send = (command: Command): Rejection | null => {
    // Copied first, because the state may keep parts of the command and change them later.
    const recorded = this.tape ? structuredClone(command) : command;
    const rejection = this.simulation.apply(this.state, command, this.emit);
    if (!rejection) {
      this.revision++;
      this.tape?.commands.push([this.steps - this.tape.firstStep, recorded]);
    }
    return rejection;
  };

  step(): void {
    this.simulation.step(this.state, this.emit);
    this.steps++;
    this.revision++;
    if (this.tape && this.steps % this.stepsBetweenHashes === 0) {
      this.tape.hashes.push([this.steps - this.tape.firstStep, this.hash()]);
    }
  }

  onEvent(listener: Emit<Event>): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  hash(): string {
    return hashData(this.simulation.save(this.state));
  }

  save(): string {
    return writeSave(this.simulation, this.state);
  }

  /** Replaces the state with its own save, which must change nothing that follows. */
  reload(): void {
    this.state = readSave(this.simulation, this.save());
  }

  get recordedCommands(): number {
    return this.tape?.commands.length ?? 0;
  }

  /** Drops what was recorded so far and records from the present state. */
  restartRecording(): void {
    this.tape = { start: { save: this.save() }, commands: [], hashes: [], firstStep: this.steps };
  }

  recording(): Recording<Options, Command> {
    if (!this.tape) {
      throw new Error('This run is not being recorded.');
    }
    const { start, commands, hashes, firstStep } = this.tape;
    const steps = this.steps - firstStep;
    return { start, steps, commands: [...commands], hashes: [...hashes], hash: this.hash() };
  }

  private readonly emit = (event: Event): void => {
    for (const listener of this.listeners) {
      listener(event);
    }
  };
}
