import type { Item } from '../../content/items';
import type { Recipe } from '../../content/recipes';
import type { Status } from '../behaviour';
import type { Point } from '../map/geometry';
import type { Appetite, Building, ReadonlyState, State } from '../state';

/** Why a machine may not start, and when that will mend itself if it ever does. */
export interface Blocker {
  status: Status;
  retryTick?: number;
}

/** What a view may draw of a law's hold on one building. Levels run from 0 to 1. */
export interface LawView {
  soil?: number;
  overgrown?: boolean;
  /** The crop that its plot will bear next, if it sows one. */
  due?: string;
  souls?: number;
  heat?: number;
  overheated?: boolean;
  /** How much of a batch's heat the machines beside it have. */
  warmth?: number;
  twin?: Point & { present: boolean };
}

/**
 * All the ways in which a land can bear on a factory, beside what time does to items there, which
 * is data. A law is called when something is built or a machine acts, and never as time passes.
 */
export interface Law {
  carriesMana: boolean;
  /** The buildings that matter to this one. The relation must hold both ways round. */
  neighboursOf?(state: ReadonlyState, building: Building): Building[];
  /** Must change nothing: it also answers the player's questions. */
  block?(state: ReadonlyState, machine: Building, recipe: Recipe): Blocker | null;
  /** The machine would have started but for the blocker. */
  onBlocked?(state: State, machine: Building, blocker: Blocker): void;
  /** A batch starts: takes its price, and returns how fast it goes. */
  begin?(state: State, machine: Building, recipe: Recipe): number;
  /** A batch ends: returns the building in which its product appears. */
  finish?(state: State, machine: Building, recipe: Recipe): Building;
  /** Something has left a machine's tray, which was full. */
  unloaded?(state: State, machine: Building): void;
  /** Lets a machine take an item that its recipe has no room for. */
  absorb?(state: State, machine: Building, item: Item): boolean;
  /** Whether it would ask a fitting for such an item. */
  appetite?(state: ReadonlyState, machine: Building, item: Item): Appetite;
  /** The status of a machine that has no work of its own but is not at fault. */
  excuse?(state: ReadonlyState, machine: Building): Status | null;
  /** The boundary: what an item is once it has left by a waystone. Its mass must not change. */
  release?(item: Item): Item;

  /** Drops what the law knows of a building that has been mended or removed. */
  forget?(state: State, building: Building): void;
  view?(state: ReadonlyState, building: Building): LawView;
}
