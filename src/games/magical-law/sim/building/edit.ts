import { BUILDINGS } from '../../content/buildings';
import { type Goods, type Item, ITEMS } from '../../content/items';
import { type Recipe, RECIPES } from '../../content/recipes';
import { detachBelts, type LooseBelts, rejoinBelts } from '../belts/tracing';
import type { Direction, Placement, Settings } from '../commands';
import { refund, refundAll } from '../goods/ledger';
import { runesInPlace, templateAround } from '../laws/kingdom/circles';
import { lawIn, lawOver } from '../laws/laws';
import { goodsIn } from '../machines/hopper';
import { holdOff } from '../machines/sensor';
import { buildingsNear, byCell, cellOf, footprint, landingOf, NONE } from '../map/grid';
import { depositUnder, landAt, onMap } from '../map/terrain';
import {
  CIRCLE_REACH,
  detachPipes,
  type LoosePipes,
  pipesJoinedTo,
  rejoinPipes,
} from '../pipes/networks';
import type { Building, ReadonlyState, State } from '../state';
import { ASLEEP, cancel, wake } from '../time/schedule';
import { settingsFor } from './settings';

const NOTHING_STORED: Goods = Object.freeze({});

/**
 * A change to the layout. Whatever it touches is taken apart as it goes, and joined up once at
 * the end, so that it costs by what it touches and not by the size of the factory.
 */
export interface Edit {
  belts: LooseBelts;
  pipes: LoosePipes;
}

export function editLayout(state: State, change: (edit: Edit) => void): void {
  const edit: Edit = {
    belts: { belts: [], riders: new Map(), ends: new Set() },
    pipes: { members: new Map(), users: new Set() },
  };
  change(edit);
  rejoinBelts(state, edit.belts);
  rejoinPipes(state, edit.pipes);
  const unsettled = [...edit.pipes.users].filter((each) => state.grid[each.cell] === each);
  for (const building of unsettled.sort(byCell)) {
    refreshLinks(state, building);
    wake(state.schedule, building);
  }
  state.revision++;
}

/** Marks everything whose links could change with this building. */
export function invalidateAround(state: State, edit: Edit, building: Building): void {
  detachBelts(state, edit.belts, building);
  if (building.type.role === 'belt') {
    return;
  }
  detachPipes(state, edit.pipes, building);
  const circle =
    building.type.circlePart === 'rune' ? buildingsNear(state, building, CIRCLE_REACH) : [];
  const neighbours = lawOver(building).neighboursOf?.(state, building) ?? [];
  for (const each of [building, ...circle, ...neighbours]) {
    edit.pipes.users.add(each);
  }
}

function refreshLinks(state: State, building: Building): void {
  building.neighbours = lawOver(building).neighboursOf?.(state, building) ?? NONE;
  building.gives = itemGivenBy(state, building);
  if (building.type.role !== 'machine') {
    return;
  }
  const template =
    building.type.circlePart === 'focus' ? templateAround(state, building) : undefined;
  const contacts = [building, ...(template ? runesInPlace(state, building, template) : [])];
  const pipes = contacts.flatMap((contact) => pipesJoinedTo(state, contact));
  const recipe = template?.recipe ?? building.settings.recipe;
  building.networks =
    pipes.length > 0 ? [...new Set(pipes.flatMap(({ networks }) => networks))] : NONE;
  setRecipe(state, building, recipe === undefined ? null : RECIPES.get(recipe));
}

function itemGivenBy(state: ReadonlyState, building: Building): Item | null {
  const { type, settings } = building;
  const dispenses = (type.role === 'hatch' || type.role === 'source') && !settings.off;
  const id =
    type.role === 'extractor'
      ? depositUnder(state, footprint(building))
      : dispenses && settings.item;
  return id ? ITEMS.get(id) : null;
}

function setRecipe(state: State, machine: Building, recipe: Recipe | null): void {
  if (machine.recipe !== recipe) {
    emptyOut(state, machine);
    machine.recipe = recipe;
  }
}

/** Sends all that is inside a building to the stock, with the ingredients of an unfinished batch. */
export function emptyOut(state: State, building: Building): void {
  if (building.job && building.recipe) {
    refundAll(state, building.recipe.inputs);
    building.job = null;
  }
  refundAll(state, goodsIn(building));
  building.tray.forEach(({ item }) => refund(state, item));
  building.hopper = 0;
  building.stored = {};
  building.tray = NONE;
}

function setLanding(state: State, building: Building, present: boolean): void {
  const landing = landingOf(building);
  if ((building.type.role !== 'belt' && building.type.reach === 1) || !onMap(state.map, landing)) {
    return;
  }
  const cell = cellOf(state, landing);
  const before = state.landings[cell];
  const after = present
    ? (before?.concat(building).sort(byCell) ?? [building])
    : before?.filter((each) => each !== building);
  state.landings[cell] = after?.length ? after : undefined;
}

function occupy(state: State, building: Building, present: boolean): void {
  const { cell, type } = building;
  for (let row = 0; row < type.size; row++) {
    for (let column = 0; column < type.size; column++) {
      state.grid[cell + row * state.map.width + column] = present ? building : undefined;
    }
  }
  setLanding(state, building, present);
}

function createBuilding(state: ReadonlyState, placement: Placement): Building {
  const type = BUILDINGS.get(placement.type);
  const { x, y } = placement;
  const land = landAt(state, x, y);
  // What is read each time that it wakes comes first, to share as few cache lines as it can.
  return {
    type,
    wakeTick: ASLEEP,
    wakePlace: 0,
    inputTurn: null,
    outputTurn: null,
    gives: null,
    holds: 0,
    recipe: null,
    hopper: 0,
    job: null,
    tray: NONE,
    networks: NONE,
    law: lawIn(land),
    settings: settingsFor(type, placement.settings),
    neighbours: NONE,
    cell: cellOf(state, placement),
    x,
    y,
    land,
    inputs: NONE,
    outputs: NONE,
    direction: type.rotatable ? placement.direction : 0,
    stored: type.role === 'belt' ? NOTHING_STORED : {},
    holding: null,
    links: NONE,
    track: null,
    trackUnits: 0,
  };
}

function raise(state: State, placement: Placement): Building {
  const building = createBuilding(state, placement);
  state.buildings.set(building.cell, building);
  if (building.type.role !== 'belt') {
    state.works.add(building);
  }
  occupy(state, building, true);
  return building;
}

/** Sets a building on clear ground. Checking and paying are the caller's business. */
export function addBuilding(state: State, edit: Edit, placement: Placement): Building {
  const building = raise(state, placement);
  invalidateAround(state, edit, building);
  return building;
}

/** Like `addBuilding`, on a map that was empty when the edit began, and so has nothing to take apart. */
export function addToNewMap(state: State, { belts, pipes }: Edit, placement: Placement): Building {
  const building = raise(state, placement);
  if (building.type.role === 'belt') {
    belts.belts.push(building);
    return building;
  }
  belts.ends.add(building);
  pipes.users.add(building);
  if (building.type.medium) {
    pipes.members.set(building, null);
  }
  return building;
}

export function removeBuilding(state: State, edit: Edit, building: Building): void {
  invalidateAround(state, edit, building);
  emptyOut(state, building);
  lawOver(building).forget?.(state, building);
  holdOff(state, building, null);
  cancel(state.schedule, building);
  occupy(state, building, false);
  state.buildings.delete(building.cell);
  state.works.delete(building);
}

export function updateBuilding(
  state: State,
  edit: Edit,
  building: Building,
  { direction, settings }: { direction: Direction; settings?: Settings },
): void {
  invalidateAround(state, edit, building);
  if (building.type.role === 'hatch') {
    // The one item of the old kind that it holds would jam the new line.
    emptyOut(state, building);
  }
  holdOff(state, building, null);
  setLanding(state, building, false);
  building.direction = building.type.rotatable ? direction : 0;
  building.settings = settingsFor(building.type, settings);
  setLanding(state, building, true);
  invalidateAround(state, edit, building);
}
