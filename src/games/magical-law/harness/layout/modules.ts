import { BUILDINGS } from '../../content/buildings';
import { ITEMS } from '../../content/items';
import type { LandId } from '../../content/lands';
import { type Recipe, RECIPES } from '../../content/recipes';
import { TEMPLATES } from '../../content/runes';
import { sketch } from '../../content/sketch';
import type { Placement, Settings } from '../../sim/commands';

/** A few buildings that are always set down together, around 0, 0. */
export interface Module {
  placements: readonly Placement[];
  /** The building that each ingredient goes to. Unless listed, it is the first. */
  inlets?: Record<string, Placement>;
  /** The building that its product leaves. Unless given, it is the first. */
  outlet?: Placement;
  /** What must lie under its first building. */
  deposit?: string;
}

/** Whether the bot can have a building of this type just now. */
export type Available = (type: string) => boolean;

function at(type: string, x: number, y: number, settings?: Settings): Placement {
  return { type, x, y, direction: 0, ...(settings && { settings }) };
}

export function single(type: string, settings?: Settings): Module {
  return { placements: [at(type, 0, 0, settings)] };
}

export function extractorOn(deposit: string): Module {
  return { ...single('extractor'), deposit };
}

/** Remains pass one lantern as they become husks, and another as they become bones. */
// prettier-ignore
export const LANTERN_LINE: Module = {
  deposit: 'remains',
  placements: sketch([
    'X#>>>>v',
    '##!<<<<',
    '..v..O#',
    '..v..##',
    '..v..^.',
    '..>>>!.',
  ]),
};

/** Gathers both twins' belts, sends echoes on ahead, and lets the originals out of the side. */
const ECHO_FILTER = at('filter', 2, 0, { item: 'echo' });
export const ECHO_SORTER: Module = {
  placements: [at('splitter', 0, 0), at('belt', 1, 0), ECHO_FILTER],
  outlet: ECHO_FILTER,
};

/** Corners at which a well touches a rune, far enough from one another. */
const WELL_CORNERS = {
  3: [[-3, -2]],
  5: [
    [-3, -3],
    [2, -3],
    [2, 2],
  ],
} as const;

function circle(recipe: Recipe): Module {
  const { size, runes } = TEMPLATES.find((template) => template.recipe === recipe.id)!;
  const wells = recipe.frequencies.map((frequency, index) => {
    const [x, y] = WELL_CORNERS[size][index]!;
    return at('well', x, y, { frequency });
  });
  return {
    placements: [
      at('focus', 0, 0),
      ...runes.map(({ x, y, rune }) => at('rune', x, y, { rune })),
      ...wells,
    ],
  };
}

/** A recipe, after those that pour its fluid: they must stand in one row, joined by ducts. */
export function chainTo(recipe: Recipe): Recipe[] {
  const fluid = Object.keys(recipe.inputs).find((id) => ITEMS.get(id).fluid);
  return fluid ? [...chainTo(RECIPES.get(fluid)), recipe] : [recipe];
}

function foundry(last: Recipe, available: Available): Module {
  const chain = chainTo(last);
  const machines = chain.map(({ id, building }, index) =>
    at(building, 3 * index, 0, { recipe: id }),
  );
  const fittings = machines.flatMap(({ x }, index) => [
    ...(available('vent') ? [at('vent', x, -1), at('vent', x + 1, -1)] : []),
    ...(index > 0 ? [at(available('brazier') ? 'brazier' : 'duct', x - 1, 0)] : []),
    ...(chain[index - 1]?.id === 'quicksilver' && available('exchanger')
      ? [at('exchanger', x - 1, 1)]
      : []),
  ]);
  const inlets = chain.flatMap(({ inputs }, index) =>
    Object.keys(inputs).map((id) => [id, machines[index]!] as const),
  );
  return {
    placements: [...machines, ...fittings],
    inlets: Object.fromEntries(inlets),
    outlet: machines.at(-1),
  };
}

/** A machine with all that its land's law asks it to have beside it. */
export function machineFor(recipe: Recipe, land: LandId, available: Available): Module {
  if (recipe.building === 'focus') {
    return circle(recipe);
  }
  if (land === 'ember') {
    return foundry(recipe, available);
  }
  const { size } = BUILDINGS.get(recipe.building);
  const [frequency] = recipe.frequencies;
  return {
    placements: [
      at(recipe.building, 0, 0, { recipe: recipe.id }),
      ...(frequency ? [at('pipe', 0, -1), at('well', -1, -3, { frequency })] : []),
      ...(land === 'forest' && available('warden') ? [at('warden', size, -1)] : []),
    ],
  };
}
