import { type Item, ITEMS, MARKS, withMarks } from '../../content/items';
import { aged } from '../goods/ageing';
import { isTrading, possibleReturns } from '../portal/portal';
import type { Building, ReadonlyState, Track } from '../state';
import { exitsFor } from './carriers';
import { isCarrier } from './track';

/** In the Mirror, a machine also gives echoes, and whatever its twin makes. */
export function productsOf(state: ReadonlyState, building: Building): string[] {
  const { gives, land, neighbours, recipe } = building;
  if (gives || isTrading(state, building)) {
    return gives ? [gives.id] : possibleReturns(building);
  }
  const pair = land === 'mirror' ? [building, ...neighbours] : [];
  const doubled = pair.flatMap((twin) => (twin.recipe?.steady === false ? twin.recipe : []));
  return [
    ...Object.keys(recipe?.outputs ?? {}),
    ...doubled.flatMap(({ outputs }) => ['echo', ...Object.keys(outputs)]),
  ];
}

/** A kind of item at the end of a track, and the ticks since it became what it is. */
export interface Arrival {
  item: Item;
  age: number;
}

/** What would come down a track if all upstream were working and nothing had to queue. */
export function arrivalsOn(
  state: ReadonlyState,
  track: Track,
  seen = new Map<Track, Arrival[]>(),
): Arrival[] {
  if (!seen.has(track)) {
    seen.set(track, []);
    const arrivals = departuresOn(state, track, seen).map((each) => {
      const { item, stamp } = aged(track.ageing, each.item, -each.age, track.lengthTicks);
      return { item, age: track.ageing.isTouched[item.index] ? track.lengthTicks - stamp : 0 };
    });
    seen.set(track, [
      ...new Map(arrivals.map((each) => [`${each.item.id} ${each.age}`, each])).values(),
    ]);
  }
  return seen.get(track)!;
}

function departuresOn(state: ReadonlyState, track: Track, seen: Map<Track, Arrival[]>): Arrival[] {
  const { source } = track;
  if (!source || !isCarrier(source)) {
    return (source ? productsOf(state, source) : []).map((id) => ({ item: ITEMS.get(id), age: 0 }));
  }
  return source.inputs.flatMap((from) =>
    arrivalsOn(state, from, seen)
      .filter(({ item }) => exitsFor(source, item.id, from).includes(track))
      .map(({ item, age }) =>
        from.land === track.land
          ? { item, age }
          : { item: withMarks(item, MARKS.soulless), age: 0 },
      ),
  );
}
