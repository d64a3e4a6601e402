import { type Goods, ITEM_BY_CODE, ITEMS } from '../../content/items';
import { CROPS } from '../../content/recipes';
import { arrivalsOn, productsOf } from '../belts/arrivals';
import { supplyOf } from '../inspection/supply';
import { coolingOf, hearthMatesOf, speedInEmber } from '../laws/ember/law';
import { restRate, richnessOf } from '../laws/forest/law';
import { plotKey } from '../laws/forest/soil';
import { manaSupplyOf } from '../laws/kingdom/mana';
import { workerOf } from '../laws/mirror/parting';
import { statusOf } from '../machines/behaviours';
import type { Point } from '../map/geometry';
import type { Building, ReadonlyState } from '../state';
import { type Batch, batchOf } from './batches';
import { carriageOf } from './carriage';
import { catchOf, lanternsSharedBy } from './souls';
import { castsEchoes, type Way, wayCalled, yieldOf } from './ways';

/** Something of which there is less than the machines would use if they never paused. */
export interface Limit {
  kind:
    | 'item'
    | 'belts-in'
    | 'belts-out'
    | 'mana'
    | 'soil'
    | 'turn'
    | 'heat'
    | 'warmth'
    | 'souls'
    | 'stopped';
  /** An item, a frequency, the fertiliser that a plot is given, or nothing. */
  subject: string;
  /** Each minute. */
  have: number;
  want: number;
  /** One of the machines that it holds back. */
  at: Point;
}

export interface Maker {
  building: Building;
  way: Way;
  batch: Batch;
  /** What a batch gives. */
  yields: Goods;
  /** Batches a minute, without a pause. */
  pace: number;
  /** What a batch takes of each limit. */
  draws: Map<Limit, number>;
}

/** A fertiliser that belts bring to a plot. Each one that is dug in gives the plot's limit more room. */
export interface Dressing {
  item: string;
  plot: Limit;
  richness: number;
  /** It is made by rotting on the way. */
  isRotted: boolean;
}

export function makerOf(state: ReadonlyState, building: Building): Maker | [] {
  const { type, recipe, gives, inputs, neighbours, land, settings } = building;
  const id = type.role === 'extractor' ? gives?.id : recipe?.id;
  const way = id === undefined ? undefined : wayCalled(id);
  const onlyMirrors = recipe?.parted
    ? workerOf(building) !== building
    : land === 'mirror' && inputs.length === 0 && neighbours[0]?.inputs.length;
  if (!way || !land || settings.off || onlyMirrors) {
    return [];
  }
  const batch = batchOf(state, way, land, land === 'ember' ? speedInEmber(building) : 1);
  const yields = yieldOf(way, land, state);
  return { building, way, batch, yields, pace: 60 / batch.seconds, draws: new Map() };
}

/** Gathers the limits that machines share, by whatever it is that they share. */
class Limits {
  readonly all: Limit[] = [];
  private readonly shared = new Map<unknown, Limit>();

  draw(
    maker: Maker,
    source: unknown,
    perBatch: number,
    kind: Limit['kind'],
    subject: string,
    have: () => number,
  ): void {
    const { x, y } = maker.building;
    const known = this.shared.get(source);
    const limit = known ?? { kind, subject, have: have(), want: 0, at: { x, y } };
    if (!known) {
      this.shared.set(source, limit);
      this.all.push(limit);
    }
    limit.want += perBatch * maker.pace;
    maker.draws.set(limit, (maker.draws.get(limit) ?? 0) + perBatch);
  }
}

/** What the machines around an oven could spare it in a minute, or the ovens around a machine take from it. */
function sharedHeat(state: ReadonlyState, building: Building): number {
  const mates = hearthMatesOf(building).flatMap((mate) => makerOf(state, mate));
  return mates.reduce((sum, { building: mate, batch, pace }) => {
    const offered =
      pace * (batch.warmth + batch.heat) - (batch.heat && 60 * coolingOf(state, mate));
    return sum + Math.max(0, offered) / hearthMatesOf(mate).length;
  }, 0);
}

/** Items a minute, at most. */
function outputOf(state: ReadonlyState, giver: Building): number {
  const maker = makerOf(state, giver);
  return Array.isArray(maker)
    ? Infinity
    : maker.pace * Object.values(maker.yields).reduce((sum, count) => sum + count, 0);
}

function drawOnLand(state: ReadonlyState, limits: Limits, maker: Maker): void {
  const { building, way, batch } = maker;
  const { kind, code } = statusOf(state, building);
  if (kind === 'stopped' && code !== 'overheated') {
    limits.draw(maker, `stopped ${building.cell}`, 1, 'stopped', '', () => 0);
    return;
  }
  for (const frequency of way.frequencies) {
    const network = manaSupplyOf(building, frequency);
    limits.draw(
      maker,
      network,
      batch.mana,
      'mana',
      frequency,
      () => 60 * (network?.manaPerSecond ?? 0),
    );
  }
  if (batch.soil > 0) {
    const plot = `plot ${plotKey(state, building)}`;
    limits.draw(maker, plot, batch.soil, 'soil', '', () => 60 * restRate(state));
  }
  if (building.recipe?.crop) {
    const index = CROPS.indexOf(building.recipe);
    const turn = (crop: string): string => `turn ${plotKey(state, building)} ${crop}`;
    const next = CROPS[(index + 1) % CROPS.length]!.id;
    limits.draw(maker, turn(way.id), 1, 'turn', way.id, () => 0);
    limits.draw(maker, turn(next), -1, 'turn', next, () => 0);
  }
  if (batch.heat > 0) {
    const shed = (): number => 60 * coolingOf(state, building) + sharedHeat(state, building);
    limits.draw(maker, building, batch.heat, 'heat', '', shed);
  }
  if (batch.souls > 0) {
    const lanterns = lanternsSharedBy(building);
    const caught = (): number =>
      lanterns.reduce(
        (sum, each) => sum + catchOf(state, each, (giver) => outputOf(state, giver)),
        0,
      );
    limits.draw(maker, lanterns[0], batch.souls, 'souls', '', caught);
  }
  if (batch.warmth > 0) {
    limits.draw(maker, building, batch.warmth, 'warmth', '', () => sharedHeat(state, building));
  }
}

export function itemsOn(track: Building['inputs'][number]): string[] {
  return Array.from({ length: track.count }, (_, index) => ITEM_BY_CODE[track.itemAt(index)]!.id);
}

export function dressingsFor(state: ReadonlyState, makers: readonly Maker[]): Dressing[] {
  const dressings: Dressing[] = [];
  for (const { building, draws } of makers) {
    const plot = [...draws.keys()].find(({ kind }) => kind === 'soil');
    const brought = (plot ? building.inputs : []).flatMap((track) => [
      ...itemsOn(track),
      ...arrivalsOn(state, track).map(({ item }) => item.id),
    ]);
    for (const item of new Set(brought)) {
      const richness = richnessOf(state, ITEMS.get(item));
      if (richness > 0) {
        const { givers } = supplyOf(state, building, item);
        const isRotted = givers.some((giver) => !productsOf(state, giver).includes(item));
        dressings.push({ item, plot: plot!, richness, isRotted });
      }
    }
  }
  return dressings;
}

/** These items, and all that time can make of them. */
export function withAged(items: Iterable<string>, times: readonly Way[]): Set<string> {
  const all = new Set(items);
  for (const item of all) {
    times
      .filter(({ inputs }) => item in inputs)
      .forEach(({ outputs }) => all.add(Object.keys(outputs)[0]!));
  }
  return all;
}

function drawOnBelts(
  limits: Limits,
  makers: readonly Maker[],
  inside: Set<Building>,
  times: readonly Way[],
): void {
  const solidsOf = (goods: Goods): [string, number][] =>
    Object.entries(goods).filter(([item]) => !ITEMS.get(item).fluid);
  const gives =
    (item: string) =>
    ({ recipe, gives: given }: Building): boolean =>
      (!recipe && !given) ||
      withAged(recipe ? ['echo', ...Object.keys(recipe.outputs)] : [given!.id], times).has(item);
  for (const maker of makers) {
    const { way } = maker;
    const fellows = (): Building[] =>
      makers
        .filter((each) => each.way === way)
        .flatMap(({ building }) =>
          building.recipe?.parted ? [building, ...building.neighbours] : building,
        );
    for (const [item, count] of solidsOf(way.inputs)) {
      limits.draw(maker, `in ${way.id} ${item}`, count, 'belts-in', item, () =>
        carriageOf(fellows(), 'inputs', inside, gives(item)),
      );
    }
    // Originals and echoes leave by either twin.
    const isShared = castsEchoes(way, maker.building.land!);
    const outlets = (): Building[] => [
      ...new Set(fellows().flatMap((each) => (isShared ? [each, ...each.neighbours] : each))),
    ];
    for (const [item, count] of solidsOf(maker.yields)) {
      limits.draw(maker, `out ${way.id}`, count, 'belts-out', item, () =>
        carriageOf(outlets(), 'outputs', inside, () => true),
      );
    }
  }
}

/** All that could hold these machines back. It fills in what each of them `draws`. */
export function limitsOn(
  state: ReadonlyState,
  makers: readonly Maker[],
  inside: Set<Building>,
  times: readonly Way[],
): Limit[] {
  const limits = new Limits();
  makers.forEach((maker) => drawOnLand(state, limits, maker));
  const running = makers.filter(
    ({ draws }) => ![...draws.keys()].some(({ kind }) => kind === 'stopped'),
  );
  drawOnBelts(limits, running, inside, times);
  return limits.all;
}
