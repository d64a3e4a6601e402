import { BUILDINGS } from '../../content/buildings';
import { type Item, ITEMS, SPOILAGE } from '../../content/items';
import type { LandId } from '../../content/lands';
import { arrivalsOn, productsOf } from '../../sim/belts/arrivals';
import { aged, AGEING } from '../../sim/goods/ageing';
import type { Point } from '../../sim/map/geometry';
import { buildingAt, landAt } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { ticksIn } from '../../sim/time/ticks';
import { itemName } from '../../text/names';
import type { Ghost, Plan } from './ghost';

/** A stretch of a line within one land. A thing's age begins again at each border. */
interface Leg {
  land: LandId | null;
  tiles: number;
}

function legsOf(state: ReadonlyState, ghosts: readonly Ghost[]): Leg[] {
  const legs: Leg[] = [];
  for (const { placement } of ghosts) {
    const land = landAt(state, placement.x, placement.y);
    if (legs.at(-1)?.land !== land) {
      legs.push({ land, tiles: 0 });
    }
    legs.at(-1)!.tiles += placement.settings?.span ?? 1;
  }
  return legs;
}

export function goodsFrom(state: ReadonlyState, { x, y }: Point): Item[] {
  const source = buildingAt(state, x, y);
  if (!source) {
    return [];
  }
  const made = productsOf(state, source).map((id) => ITEMS.get(id));
  const tracks = source.track ? [source.track] : source.inputs;
  return source.type.role === 'machine' || made.length > 0
    ? made
    : tracks.flatMap((track) => arrivalsOn(state, track)).map(({ item }) => item);
}

/** The time on a belt is an ingredient in some lands, and a danger in others. */
export function journeyOf(
  state: ReadonlyState,
  type: string,
  goods: readonly Item[],
  ghosts: readonly Ghost[],
): Pick<Plan, 'note' | 'spoils'> {
  const { speed, name } = BUILDINGS.get(type);
  if (speed === 0) {
    return { note: `${name} × ${ghosts.length}` };
  }
  const legs = legsOf(state, ghosts);
  const after = (item: Item, { land, tiles }: Leg): Item =>
    land ? aged(AGEING[land], item, 0, ticksIn(tiles / speed)).item : item;
  const changes = goods
    .map((sent) => ({ sent, arrives: legs.reduce(after, sent).id }))
    .filter(({ sent, arrives }) => sent.id !== arrives);
  const spoilt = changes.find(({ arrives }) => arrives in SPOILAGE);
  const tiles = legs.reduce((sum, leg) => sum + leg.tiles, 0);
  const length = `${tiles} tiles, ${Number((tiles / speed).toFixed(1))} seconds`;
  if (spoilt) {
    const fate = `${spoilt.sent.name} will turn to ${itemName(spoilt.arrives)} on the way`;
    return { note: `${length}. ${fate}: it needs a shorter belt, or a faster one.`, spoils: true };
  }
  const [change] = changes;
  return {
    note: change
      ? `${length}. ${change.sent.name} will arrive as ${itemName(change.arrives)}.`
      : length,
  };
}
