import { BUILDINGS } from '../../content/buildings';
import { RARE_GOODS } from '../../content/contracts';
import { CHANGES, type Goods } from '../../content/items';
import { type LandId, LANDS } from '../../content/lands';
import { RECIPES } from '../../content/recipes';
import type { Stage, Unlocks } from '../../content/research/node';
import { GATE } from '../../content/tuning';

/** All that a player could have, given some unlocks and time enough. */
interface Reach {
  items: Set<string>;
  buildings: Set<string>;
  recipes: Set<string>;
  lands: Set<string>;
  frequencies: Set<string>;
}

export function hasAll(reach: Reach, goods: Goods): boolean {
  return Object.keys(goods).every((id) => reach.items.has(id));
}

export function reachOf(grants: readonly Unlocks[], isAfterVictory: boolean): Reach {
  const unlocked = (kind: keyof Unlocks): string[] => grants.flatMap((each) => each[kind] ?? []);
  const reach: Reach = {
    lands: new Set(unlocked('lands')),
    frequencies: new Set(unlocked('frequencies')),
    items: new Set([
      ...unlocked('lands').flatMap((id) => LANDS.get(id).deposits),
      ...(unlocked('buildings').includes('duct') ? ['slag'] : []),
      ...(isAfterVictory ? ['residue', ...Object.keys(RARE_GOODS)] : []),
    ]),
    buildings: new Set(),
    recipes: new Set(),
  };
  const size = (): number => reach.items.size + reach.buildings.size + reach.recipes.size;
  for (let before = -1; before < size();) {
    before = size();
    unlocked('buildings')
      .filter((id) => hasAll(reach, BUILDINGS.get(id).cost))
      .forEach((id) => reach.buildings.add(id));
    unlocked('recipes').forEach((id) => tryRecipe(reach, id));
    for (const land of reach.lands) {
      const changes = Object.entries(CHANGES[land as LandId]).filter(([from]) =>
        reach.items.has(from),
      );
      changes.forEach(([, { becomes }]) => reach.items.add(becomes));
    }
  }
  return reach;
}

function tryRecipe(reach: Reach, id: string): void {
  const { building, inputs, outputs, frequencies, steady } = RECIPES.get(id);
  if (
    reach.buildings.has(building) &&
    hasAll(reach, inputs) &&
    frequencies.every((each) => reach.frequencies.has(each))
  ) {
    reach.recipes.add(id);
    const echoes = BUILDINGS.get(building).land === 'mirror' && !steady;
    [...Object.keys(outputs), ...(echoes ? ['echo'] : [])].forEach((item) => reach.items.add(item));
  }
}

export function canShow(reach: Reach, { signal, subject }: Stage): boolean {
  const offers = (land: string): boolean =>
    reach.buildings.has('anchor') && reach.items.has(GATE.offerings[land as LandId] ?? '');
  const atA = (building: string): boolean =>
    reach.items.has(subject) && reach.buildings.has(building);
  switch (signal) {
    case 'made':
      return RECIPES.find(subject) ? reach.recipes.has(subject) : atA('extractor');
    case 'delivered':
    case 'became':
    case 'composted':
      return reach.items.has(subject);
    case 'sorted':
      return atA('filter');
    case 'crossed':
      return atA('waystone');
    case 'caught':
      return atA('lantern');
    case 'passed':
    case 'cooled':
      return reach.buildings.has(subject);
    case 'tuned':
      return [...reach.recipes].some((id) =>
        RECIPES.get(id).frequencies.some((each) => each === subject),
      );
    case 'echoed':
      return reach.items.has('echo');
    case 'raised':
      return GATE.tiers.some(({ id, goods }) => id === subject && hasAll(reach, goods));
    case 'offered':
      return offers(subject);
    case 'synchronised':
      return Object.keys(GATE.offerings).every(offers);
    case 'exchanged':
      return reach.items.has('residue');
  }
}
