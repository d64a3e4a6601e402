import { captureSave, readSave, writeSave, type Capture } from './files/save';
import type { Driver } from './harness';
import { hashData } from './hash';
import { Recorder } from './recorder';
import type { Recording, Start } from './recording';
import type { Emit, Rejection, Simulation } from './simulation';

/** The one door to a running simulation, for players, bots and replays alike. */
export class Runner<Options, State, Command, Event> implements Driver<State, Command> {
  readonly simulation: Simulation<Options, State, Command, Event>;
  readonly recorder: Recorder<Options, State, Command, Event> | null;
  state: State;
  steps = 0;
  /** Counts steps and accepted commands: while it stands still, so does the state. */
  revision = 0;
  private readonly listeners = new Set<Emit<Event>>();

  /** Give `{ state }` when the save has been read already. The runner then owns that state. */
  constructor(
    simulation: Simulation<Options, State, Command, Event>,
    start: Start<Options> | { state: State },
    { record = false }: { record?: boolean } = {},
  ) {
    this.simulation = simulation;
    if ('options' in start) {
      this.state = simulation.create(structuredClone(start.options));
    } else {
      this.state = 'save' in start ? readSave(simulation, start.save) : start.state;
    }
    this.recorder = record ? new Recorder(simulation, this.state) : null;
  }

  readonly send = (command: Command): Rejection | null => {
    // Written first, because the state may keep parts of the command and change them later.
    const json = this.recorder ? JSON.stringify(command) : '';
    const rejection = this.simulation.apply(this.state, command, this.emit);
    if (!rejection) {
      this.revision++;
      this.recorder?.addCommand(json);
    }
    return rejection;
  };

  step(): void {
    this.simulation.step(this.state, this.emit);
    this.steps++;
    this.revision++;
    this.recorder?.addStep(this.state);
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

  capture(): Capture {
    return captureSave(this.simulation, this.state);
  }

  /** Replaces the state with its own save, which must change nothing that follows. */
  reload(): void {
    this.state = readSave(this.simulation, this.save());
  }

  recording(): Recording<Options, Command> {
    if (!this.recorder) {
      throw new Error('This run is not being recorded.');
    }
    return this.recorder.finish(this.state);
  }

  private readonly emit = (event: Event): void => {
    for (const listener of this.listeners) {
      listener(event);
    }
  };
}
