import { BUILDINGS } from '../../content/buildings';
import { ITEMS } from '../../content/items';
import type { LandId } from '../../content/lands';
import { type Recipe, RECIPES, refluxOf } from '../../content/recipes';
import { TEMPLATES } from '../../content/runes';
import { sketch } from '../../content/sketch';
import type { Placement, Settings } from '../../sim/commands';
import { leyCircle, OVEN, REFLUX_LOOP, rotation, runesOf, SLAG_WORKS } from './great-works';
import type { Module } from './module';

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

/** A filter that sends one item on ahead, and hands all else to an outpost. */
export function picker(item: string): Module {
  return { placements: [at('filter', 0, 0, { item }), at('outpost', -1, 1)] };
}

/** Gathers both twins' belts and picks out one item. Beside echoes, a splitter offers the plates to any belt. */
export function twinSorter(item: string): Module {
  const filter = at('filter', 2, 0, { item });
  const rest =
    item === 'echo'
      ? [at('splitter', 2, 1, { overflow: 1 }), at('outpost', 1, 2)]
      : [at('outpost', 1, 1)];
  return { placements: [at('splitter', 0, 0), at('belt', 1, 0), filter, ...rest], outlet: filter };
}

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
  const { size } = TEMPLATES.find((template) => template.recipe === recipe.id)!;
  const wells = recipe.frequencies.map((frequency, index) => {
    const [x, y] = WELL_CORNERS[size][index]!;
    return at('well', x, y, { frequency });
  });
  return { placements: [at('focus', 0, 0), ...runesOf(recipe), ...wells] };
}

/** A recipe, after those that pour its fluid: they must stand in one row, joined by ducts. */
export function chainTo(recipe: Recipe): Recipe[] {
  const fluid = Object.keys(recipe.inputs).find((id) => ITEMS.get(id).fluid);
  return fluid ? [...chainTo(RECIPES.get(fluid)), recipe] : [recipe];
}

/** A recipe that only pours is followed by the mould that casts its melt, or it would soon stand full. */
export function castingOf(recipe: Recipe): Recipe[] {
  const isPoured = recipe.products.every(({ item }) => item.fluid);
  return [...chainTo(recipe), ...(isPoured ? [RECIPES.get('redsteel')] : [])];
}

/** A pipe and a well on either side of a mould, the only doors that its duct, vents and belts can spare. */
function wellsAt({ x }: Placement, { frequencies }: Recipe): Placement[] {
  const sides = [
    [at('pipe', x - 1, 1), at('well', x - 2, 2)],
    [at('pipe', x + 2, 1), at('well', x + 3, 1)],
  ] as const;
  return frequencies.flatMap((frequency, index) => {
    const [pipe, well] = sides[index]!;
    return [pipe, { ...well, settings: { frequency } }];
  });
}

function foundry(last: Recipe, available: Available): Module {
  const chain = castingOf(last);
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
  const loop = chain.some(refluxOf) ? REFLUX_LOOP : { placements: [] };
  return {
    ...loop,
    placements: [...machines, ...fittings, ...wellsAt(machines.at(-1)!, last), ...loop.placements],
    inlets: Object.fromEntries(inlets),
    outlet: machines.at(-1),
  };
}

/** A machine with all that its land's law asks it to have beside it. */
export function machineFor(recipe: Recipe, land: LandId, available: Available): Module {
  if (recipe.building === 'focus') {
    return recipe.ley ? leyCircle(recipe) : circle(recipe);
  }
  if (recipe.crop) {
    return rotation(recipe);
  }
  if (recipe.heat > 0 || 'slag' in recipe.outputs) {
    return recipe.heat > 0 ? OVEN : SLAG_WORKS;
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
    twinTakes: recipe.parted ? Object.keys(recipe.inputs)[1] : undefined,
  };
}
