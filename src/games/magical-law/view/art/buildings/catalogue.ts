import { BUILDINGS, type BuildingType } from '../../../content/buildings';
import { cached, type Art } from '../art';
import { LAND_LOOKS } from '../lands';
import {
  COPPER,
  darker,
  faded,
  GOLD,
  INK,
  lighter,
  NIGHT,
  SILVER,
  VERDIGRIS,
  VERMILION,
} from '../palette';
import { box, type Pen } from '../pen';
import type { Body, Materials } from './body';
import {
  altar,
  chest,
  gatehouse,
  keep,
  kiln,
  mill,
  mine,
  observatory,
  tower,
  trilithon,
  well,
  workshop,
} from './town';
import {
  alembic,
  cistern,
  crucible,
  crypt,
  furnace,
  garden,
  lantern,
  lookingGlass,
  obelisk,
  oven,
  scales,
  toadstool,
  treeHouse,
  urn,
  vat,
  watcher,
} from './wilds';

const BODIES: Record<string, [Body, Partial<Materials>?]> = {
  keep: [keep],
  extractor: [mine, { roof: VERMILION }],
  kiln: [kiln, { roof: '#cf6a43' }],
  workshop: [workshop],
  well: [well, { light: NIGHT }],
  'deep-well': [well, { light: NIGHT, roof: GOLD }],
  'ley-tap': [trilithon, { wall: '#8d93ad', light: NIGHT, roof: GOLD }],
  buffer: [chest, { roof: VERMILION }],
  waystone: [obelisk, { roof: '#59607e' }],
  sensor: [watcher, { roof: VERDIGRIS }],
  outpost: [gatehouse, { roof: VERMILION }],
  hatch: [chest],
  anchor: [tower, { roof: GOLD }],
  cradle: [altar],
  recycler: [mill, { roof: VERDIGRIS }],
  source: [urn, { wall: GOLD }],
  sink: [well, { roof: INK, light: INK }],
  planter: [garden],
  press: [vat, { roof: GOLD, light: '#ffab26' }],
  thresher: [mill, { wall: '#e3cf9a', roof: '#c9a23f' }],
  arbour: [treeHouse],
  warden: [toadstool],
  lantern: [lantern],
  'bone-mill': [mill],
  chandlery: [tower],
  reliquary: [crypt],
  crucible: [crucible],
  mould: [kiln, { roof: '#75615c', wall: COPPER }],
  alembic: [alembic],
  condenser: [cistern],
  forge: [furnace, { wall: '#6a524d' }],
  oven: [oven, { wall: '#b9a08c', roof: '#4f7fe0', light: '#8fb8ff' }],
  vent: [furnace, { wall: '#a8988f', light: SILVER }],
  exchanger: [urn, { wall: COPPER, roof: '#3f7fb8' }],
  silverer: [lookingGlass],
  'identity-anchor': [scales],
  'folding-table': [observatory],
};

/** How far a roof may rise above its plot, as a share of the plot's side. */
const HEADROOM = 0.28;

export const BUILDINGS_WITH_BODIES = Object.keys(BODIES);

export function bodyOf(type: BuildingType): Body {
  return BODIES[type.id]![0];
}

export const materialsOf = cached((type: BuildingType): Materials => ({
  ...LAND_LOOKS[type.land].materials,
  ...BODIES[type.id]?.[1],
}));

/** The pavement shows exactly which tiles a building takes. */
function paintPavement(pen: Pen, side: number, colour: string): void {
  pen.shape(box(3, 3, side - 6, side - 6, 12), darker(colour, 0.25), 0.9);
  const top = box(5, 5, side - 10, side - 16, 10);
  pen.wash(top, colour);
  pen.within(top, () => {
    for (let offset = -side; offset < 2 * side; offset += 40) {
      pen.line(
        `M${offset} 0l${side} ${side}M${offset} 0l${-side} ${side}`,
        faded(darker(colour), 0.4),
        0.5,
      );
    }
  });
  pen.line(top, lighter(colour, 0.45), 0.6);
}

/** A building on its pavement, placed by the middle of its front edge. */
export const buildingArt = cached((id: string): Art => {
  const type = BUILDINGS.get(id);
  const side = type.size * 100;
  return {
    bounds: [-side / 2, -side * (1 + HEADROOM), side, side * (1 + HEADROOM)],
    paint(pen): void {
      pen.at(-side / 2, -side, 1, () => {
        paintPavement(pen, side, materialsOf(type).paving);
        pen.at(0, 0, type.size, () => {
          pen.wash(box(10, 78, 84, 15, 8), faded(INK, 0.22));
          bodyOf(type).paint(pen, materialsOf(type));
        });
      });
    },
  };
});
