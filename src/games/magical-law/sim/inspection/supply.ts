import { isStocked, ITEM_BY_CODE, ITEMS } from '../../content/items';
import { RECIPES } from '../../content/recipes';
import { arrivalsOn, productsOf } from '../belts/arrivals';
import { frontOf } from '../belts/carriers';
import { isCarrier } from '../belts/track';
import { takesOnlyFresh } from '../gate/demands';
import { willBecome } from '../goods/ageing';
import { hasSoul, LINGER_TICKS } from '../laws/barrows/lantern';
import type { Building, ReadonlyState, Track } from '../state';

/** What lies upstream of a building, as far as one item is concerned. */
export interface Supply {
  /** The belts on which it rides now, or something that will turn into it. */
  bearing: Track[];
  /** The buildings that would put it on those belts, if they were working. */
  givers: Building[];
  /** Machines with no recipe yet, and hatches with no item, which could be meant to. */
  undecided: Building[];
  /** Belts and carriers that lead here, and that nothing feeds. */
  looseEnds: Building[];
  /** Hatches that give it, where only fresh goods will do. */
  hatches: Building[];
}

export function isSupplied({ bearing, givers }: Supply): boolean {
  return bearing.length + givers.length > 0;
}

/** The items that could be one of those wanted by the end of this track. */
function forerunnersOn({ ageing }: Track, wanted: readonly string[]): string[] {
  const ripening = ITEMS.all.filter(
    (item) => ageing.next[item.index] && wanted.some((id) => willBecome(ageing, item, id)),
  );
  return [...new Set([...wanted, ...ripening.map(({ id }) => id)])];
}

function bears(track: Track, wanted: readonly string[], isFreshOnly: boolean): boolean {
  for (let index = 0; index < track.count; index++) {
    const item = ITEM_BY_CODE[track.itemAt(index)]!;
    if (wanted.includes(item.id) && !(isFreshOnly && isStocked(item))) {
      return true;
    }
  }
  return false;
}

function letOntoTrack(
  carrier: Building,
  track: Track,
  wanted: readonly string[],
): readonly string[] {
  return carrier.type.role === 'filter'
    ? wanted.filter((id) => (id === carrier.settings.item) === (track === frontOf(carrier)))
    : wanted;
}

/** Whether a machine that has no recipe yet could take up one that gives this item. */
function mightMake({ type, recipe, land }: Building, item: string): boolean {
  return (
    !recipe &&
    RECIPES.all.some(
      ({ building, outputs }) =>
        building === type.id && (item in outputs || (item === 'echo' && land === 'mirror')),
    )
  );
}

const ANYTHING = ITEMS.all.map(({ id }) => id);

/** Follows the belts into a building back to their sources. With no item named, any will do. */
export function supplyOf(
  state: ReadonlyState,
  building: Building,
  item?: string,
  isFreshOnly = takesOnlyFresh(state, building),
): Supply {
  const supply: Supply = { bearing: [], givers: [], undecided: [], looseEnds: [], hatches: [] };
  const upstream = new Map<Track, readonly string[]>(
    building.inputs.map((track) => [track, item ? [item] : ANYTHING]),
  );
  for (const [track, wantedAtEnd] of upstream) {
    const { source } = track;
    const wanted = item ? forerunnersOn(track, wantedAtEnd) : wantedAtEnd;
    if (bears(track, wanted, isFreshOnly)) {
      supply.bearing.push(track);
    }
    if (!source || (isCarrier(source) && source.inputs.length === 0)) {
      supply.looseEnds.push(source ?? track.belts[0]!);
    } else if (isCarrier(source)) {
      const passed = letOntoTrack(source, track, wanted);
      const unseen = source.inputs.filter((input) => passed.length > 0 && !upstream.has(input));
      unseen.forEach((input) => upstream.set(input, passed));
    } else if (productsOf(state, source).some((id) => wanted.includes(id))) {
      (isFreshOnly && source.type.role === 'hatch' ? supply.hatches : supply.givers).push(source);
    } else if (source.type.role === 'hatch' && !source.gives && !isFreshOnly) {
      supply.undecided.push(source);
    } else if (wanted.some((id) => mightMake(source, id))) {
      supply.undecided.push(source);
    }
  }
  return supply;
}

/** Whether anything would reach a lantern while its soul still lingers. */
export function canCatch(state: ReadonlyState, { inputs }: Building): boolean {
  return inputs
    .flatMap((track) => arrivalsOn(state, track))
    .some(({ item, age }) => hasSoul(item) && age < LINGER_TICKS);
}
