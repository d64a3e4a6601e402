import { Runner } from '../../../core/runner';
import { ancestry, NODES } from '../content/research/catalogue';
import { type Legend, shifted, sketch } from '../content/sketch';
import type { Command, GameEvent, Placement } from '../sim/commands';
import { createBareState } from '../sim/creation';
import type { Point } from '../sim/map/geometry';
import { createTerrain, type Patch } from '../sim/map/terrain';
import { buildingAt } from '../sim/queries';
import type { Refusal } from '../sim/refusal';
import { createResearch } from '../sim/research/unlocks';
import { simulation } from '../sim/simulation';
import type { Building, State } from '../sim/state';
import { ticksIn } from '../sim/time/ticks';
import { explain } from '../text/refusals';
import { describeStatus } from '../text/status';

/** Their perks would change every rate, so they are left undone. */
const SPEED_PROOFS = ['K10', 'F04', 'U07', 'E03', 'E07', 'R05', 'R09'];

interface WorkbenchSettings {
  /** This proof is open, and all that it rests on is done. By default that is the whole mainline. */
  proving?: string;
  patches?: Patch[];
}

/** An empty map on which building is free, for trying one rule at a time. */
export class Workbench {
  readonly events: GameEvent[] = [];
  readonly runner = new Runner(simulation, { options: { mode: 'portal', seed: 'workbench' } });

  constructor({ proving = 'P01', patches = [] }: WorkbenchSettings = {}) {
    const state = createBareState({ mode: 'sandbox', seed: 'workbench' }, createTerrain(patches));

    const done = [...ancestry(NODES.all, proving), 'K08', 'K12'].filter(
      (id) => id !== proving && !SPEED_PROOFS.includes(id),
    );
    state.research = createResearch('sandbox', new Map(done.map((id) => [id, 0])), [proving]);
    this.runner.state = state;
    this.runner.onEvent((event) => this.events.push(event));
  }

  get state(): State {
    return this.runner.state;
  }

  /** Throws if the command is refused. */
  send(command: Command): void {
    const rejection = this.runner.send(command);
    if (rejection) {
      throw new Error(explain(rejection as Refusal));
    }
  }

  build(placements: readonly Placement[]): void {
    placements.forEach((placement) => this.send({ type: 'build', placements: [placement] }));
  }

  draw(origin: Point, rows: readonly string[], legend?: Legend): void {
    this.build(shifted(sketch(rows, legend), origin));
  }

  run(seconds: number): void {
    for (let tick = 0; tick < ticksIn(seconds); tick++) {
      this.runner.step();
    }
  }

  /** The first that was built of a type. */
  find(type: string): Building {
    const building = [...this.state.buildings.values()].find((each) => each.type.id === type);
    if (!building) {
      throw new Error(`No ${type} has been built.`);
    }
    return building;
  }

  codeOf(type: string): string {
    return describeStatus(this.state, this.find(type)).code;
  }

  stock(item: string): number {
    return this.state.stock[item] ?? 0;
  }

  /** What has reached the store at a tile, in order. */
  deliveriesAt({ x, y }: Point): string[] {
    const store = buildingAt(this.state, x, y);
    return this.events.flatMap((event) =>
      event.type === 'delivered' && event.x === store?.x && event.y === store.y ? event.item : [],
    );
  }
}
