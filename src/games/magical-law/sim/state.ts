import type { DeepReadonly } from '../../../core/deep-readonly';
import type { Emit } from '../../../core/simulation';
import type { BuildingType } from '../content/buildings';
import type { Goods, Item } from '../content/items';
import type { LandId } from '../content/lands';
import type { Recipe } from '../content/recipes';
import type { Failure, ResearchNode, Signal, Unlocks } from '../content/research/node';
import { Line } from './belts/line';
import type { Direction, GameEvent, Mode, Placement, Settings } from './commands';
import type { Ageing, StampedItem } from './goods/ageing';
import type { Heat } from './laws/ember/heat';
import type { Plot } from './laws/forest/soil';
import type { Law } from './laws/law';
import type { FoldBag } from './laws/mirror/fold';
import type { Terrain } from './map/terrain';
import type { Exchange } from './portal/exchange';
import type { ProofProgress } from './research/sequence';
import type { Schedule, Scheduled } from './time/schedule';

/** Whether a building would take an item now, later, or never. */
export type Appetite = 'hungry' | 'full' | 'none';

/** A line of belts, or a link between two buildings that touch. It never leaves its land. */
export interface Track extends Pick<Line, keyof Line> {
  readonly source: Building | null;
  readonly target: Building | null;
  readonly land: LandId;
  readonly ageing: Ageing;
  readonly belts: readonly Building[];
  /** A link has no belts, and holds one item for a moment. */
  readonly isLink: boolean;
  /** The way that goods travel as they leave its source, and as they reach its target. */
  readonly exit: Direction;
  readonly entry: Direction;
  /** A link into a machine carries only what the machine asks for. */
  readonly appetite:
    ((state: ReadonlyState, target: Building, item: Item, from: Track) => Appetite) | null;
  /** The tracks into one building form a ring, and so do those out of one: taking turns is a step round it. */
  nextInput: Track;
  nextOutput: Track;
  /** Null until `isOnLoop` is asked. */
  isLooped: boolean | null;
}

/** Pipes or ducts that touch, with their wells. */
export interface Network {
  /** In reading order. The first keeps the network's alarm. */
  members: readonly Building[];
  /** The machines that it touches. */
  users: readonly Building[];
  /** A bit for each frequency in it. */
  frequencies: number;
  manaPerSecond: number;
  /** A ley tap feeds it. */
  ley: boolean;
  /** All that its wells give up to this tick is spoken for. */
  spentUntilTick: number;
  fluid: Item | null;
  fluidCount: number;
  stirredTick: number;
  /** Its fluid has set to slag. */
  set: boolean;
  heated: boolean;
}

/** A batch in hand, or the pause between two acts of a building that needs no recipe. */
export interface Job {
  /** Which of the recipe's frequencies it is on. */
  phase: number;
  startTick: number;
  /** Null while it waits for mana. */
  endTick: number | null;
}

export interface Building extends Scheduled {
  readonly type: BuildingType;
  readonly x: number;
  readonly y: number;
  readonly cell: number;
  /** Null on a border. */
  readonly land: LandId | null;
  readonly law: Law;
  direction: Direction;
  settings: Settings;
  inputTurn: Track | null;
  outputTurn: Track | null;
  /** What a machine has taken in: see `machines/hopper.ts`. */
  hopper: number;
  /** What the gate, a portal, an anchor or the cradle has. */
  stored: Goods;
  /** What waits to leave, foremost first. */
  tray: readonly StampedItem[];
  job: Job | null;
  /** For a sensor: the building that it has switched off. */
  holding: Building | null;
  /** How many sensors have switched it off. */
  holds: number;

  // The rest follows from the layout, and is worked out again when that changes.
  inputs: readonly Track[];
  outputs: readonly Track[];
  /** Those of its outputs that are links. */
  links: readonly Track[];
  track: Track | null;
  /** For a belt: the distance from its far edge to the end of its track. */
  trackUnits: number;
  /** A pipe's own network, or those that a machine touches. */
  networks: readonly Network[];
  /** The buildings that matter to it under its land's law. */
  neighbours: readonly Building[];
  recipe: Recipe | null;
  /** The item of an extractor's deposit, or the one that a hatch is set to and switched on for. */
  gives: Item | null;
}

export interface OpenProof {
  node: ResearchNode;
  progress: ProofProgress;
}

export interface Research {
  /** The tick at which each proof was finished. */
  done: Map<string, number>;
  open: Map<string, OpenProof>;
  goal: string | null;
  // These follow from the above.
  /** The open proofs that look for each signal, by its subject. */
  watching: Map<Signal, Map<string, Set<OpenProof>>>;
  unlocked: Record<keyof Unlocks, Set<string>>;
  factors: Map<string, number>;
}

/** Each law keeps its own model, by cell or by plot. */
export interface LawStates {
  forest: { plots: Map<number, Plot>; overgrown: Set<number> };
  barrows: { souls: Map<number, number> };
  ember: { heat: Map<number, Heat> };
  mirror: FoldBag;
}

export interface Gate {
  segments: number;
  litUntilTick: Partial<Record<LandId, number>>;
  /** Beats in a row with all four anchors alight. */
  beats: number;
  lastBeatTick: number;
  walkerStartTick: number | null;
}

/** One undoable change: what stood there before, and what after. */
export interface Change {
  before: readonly Placement[];
  after: readonly Placement[];
}

/** By item index. */
export type Counts = Record<'made' | 'used' | 'delivered', Float64Array>;

export interface Ledger extends Counts {
  /** Mass that has entered the factory, and mass that has left it. */
  gained: number;
  spent: number;
}

export interface TrialResult {
  massIn: number;
  exact: number;
  residue: number;
  /** The first wanted good that never reached the Keep. */
  missed: string | null;
  /** What the portal sent back had nowhere to go. */
  choked: boolean;
}

/** Totals of a contract's rare good drawn, its wonder made and delivered, and its scarce good found. */
export type ContractSample = [drawn: number, made: number, delivered: number, found: number];

/** The trade that follows the first warp. */
export interface Contracts {
  filled: number;
  /** Oldest first, while a contract is signed. */
  samples: ContractSample[] | null;
  /** The most wonders a minute that have been held under any contract. */
  bestPerMinute: number;
  /** The level of each study. */
  studies: Record<string, number>;
  disturbances: number;
  /** What the latest disturbance still takes to calm. */
  concordsOwed: number;
  /** Follows from the above: what each rule is multiplied by. Never saved. */
  factors: Map<string, number>;
}

export interface State {
  readonly mode: Mode;
  readonly seed: string;
  /** Buildings cost nothing. */
  readonly free: boolean;
  readonly map: Terrain;
  tick: number;
  stock: Goods;
  ledger: Ledger;
  /** For each interval of `CHARTS`, the ledger's counts at its latest multiples, oldest first. */
  charts: Counts[][];
  /** By the cell of their top left tile, oldest first. */
  buildings: Map<number, Building>;
  /** What waits for the stock to pay for it, by the same cell, oldest first. */
  ghosts: Map<number, Placement>;
  schedule: Schedule<Building>;
  research: Research;
  laws: LawStates;
  gate: Gate;
  exchange: Exchange;
  contracts: Contracts;
  history: { undo: Change[]; redo: Change[]; undos: number };
  failures: Partial<Record<Failure, number>>;
  /** The portal scenario's points. */
  score: number;
  /** How much of each of its commissions' quotas has been delivered. */
  filled: number[];
  /** How the trial stood at its bell. */
  result: TrialResult | null;
  victoryTick: number | null;
  achievements: string[];

  // Never saved.
  grid: (Building | undefined)[];
  /** Belts, bridges and arches, by the cell that they hand on to, in reading order. */
  landings: (readonly Building[] | undefined)[];
  /** Every building that is not a belt, oldest first. */
  works: Set<Building>;
  /** Counts changes to the layout, so that a view knows when to draw it again. */
  revision: number;
  /** The listener of the step or command under way. */
  emit: Emit<GameEvent>;
}

/** What queries, handlers and the text take. */
export type ReadonlyState = DeepReadonly<State>;
