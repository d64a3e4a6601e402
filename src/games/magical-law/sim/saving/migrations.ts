/* Migrations know the game as it was, and import no live rules. */

type BuildingV1 = [
  type: string,
  x: number,
  y: number,
  direction: number,
  details?: {
    settings?: { span?: number; sealed?: boolean };
    riders?: [item: string, units: number, stamp: number][];
  },
];

const FITTINGS = ['splitter', 'merger', 'filter', 'buffer', 'waystone', 'lantern'];
// prettier-ignore
const SIZES = new Map(Object.entries({
  hatch: 1, source: 1, sink: 1, focus: 1,
  outpost: 2, extractor: 2, kiln: 2, recycler: 2, planter: 2, press: 2, thresher: 2, 'bone-mill': 2, chandlery: 2,
  crucible: 2, mould: 2, alembic: 2, condenser: 2, silverer: 2, 'identity-anchor': 2,
  workshop: 3, anchor: 3, cradle: 3, rift: 3, arbour: 3, reliquary: 3, forge: 3, 'folding-table': 3,
  keep: 5, portal: 5, gate: 9,
  ...Object.fromEntries(FITTINGS.map((type) => [type, 1])),
}));

function tileFrom([, x, y]: BuildingV1, direction: number, tiles = 1): string {
  return `${x + tiles * [1, 0, -1, 0][direction % 4]!},${y + tiles * [0, 1, 0, -1][direction % 4]!}`;
}

function isBelt([type]: BuildingV1): boolean {
  return /belt$|bridge$/.test(type);
}

/** In version 1 goods moved by belt alone. Whatever would now hand them over by touch is sealed, so that every line runs as it did. */
function sealContacts(buildings: BuildingV1[]): BuildingV1[] {
  const handlers = new Set<string>();
  for (const [type, x, y] of buildings) {
    const size = SIZES.get(type) ?? 0;
    for (let tile = 0; tile < size * size; tile++) {
      handlers.add(`${x + (tile % size)},${y + Math.floor(tile / size)}`);
    }
  }
  const fed = new Set(
    buildings.filter(isBelt).map((belt) => tileFrom(belt, belt[3], belt[4]?.settings?.span)),
  );
  return buildings.map((building) => {
    const [type, x, y, direction, details] = building;
    const touches = (side: number): boolean => handlers.has(tileFrom(building, side));
    const isSealed = isBelt(building)
      ? fed.has(`${x},${y}`) && touches(direction + 2)
      : FITTINGS.includes(type) && [0, 1, 2, 3].some(touches);
    return isSealed
      ? [type, x, y, direction, { ...details, settings: { ...details?.settings, sealed: true } }]
      : building;
  });
}

/** Version 1's map was 322 tiles wide, and began at 0, 0. It has since grown by 48 on every side. */
function movedCell(cell: number): number {
  return (Math.floor(cell / 322) + 48) * 418 + (cell % 322) + 48;
}

function moveCells(entries: [number, unknown][]): unknown[] {
  return entries.map(([cell, value]) => [movedCell(cell), value]);
}

/** Deposits for the ground that the map has gained, as the corners of squares of 8 tiles. */
// prettier-ignore
const FRONTIER = Object.entries({
  stone: [[108, -22], [204, 192], [172, -42]],
  sand: [[204, -28], [108, 190]],
  ore: [[140, -40], [176, 172]],
  timber: [[110, -42], [140, 194]],
  seed: [[-30, -26], [20, -22], [66, -28], [-24, 18], [-28, 56]],
  remains: [[-26, 98], [-30, 136], [-22, 182], [22, 178], [66, 186]],
  cinnabar: [[244, -24], [312, -30], [340, 24]],
  coal: [[274, -30], [342, -16], [336, 54]],
  silver: [[338, 100], [344, 136], [250, 178], [310, 182]],
}).flatMap(([item, corners]) => corners.map(([x, y]) => ({ item, x, y, width: 8, height: 8 })));

type ChangeV1 = Record<
  'before' | 'after',
  { type: string; x: number; y: number; direction: number; settings?: object }[]
>;

interface SaveV1 extends Record<'alarms' | 'plots' | 'souls' | 'heat', [number, unknown][]> {
  options: { mode: string };
  tick: number;
  history: Record<'undo' | 'redo', ChangeV1[]>;
  patches: unknown[];
  overgrown: number[];
  buildings: BuildingV1[];
  research: { open: [string, { trails: { cell: number }[] }][] };
}

/** Version 1 gave each building, item and change a list or a record of its own, where there are now tables. */
function tabulate(buildings: BuildingV1[], { tick, history }: SaveV1): object {
  const names = new Map<string, number>();
  const name = (id: string): number => names.get(id) ?? names.set(id, names.size).size - 1;
  const details: [number, object][] = [];
  const [places, loads, riders]: [number[], number[], number[]] = [[], [], []];
  buildings.forEach(([type, x, y, direction, all], row) => {
    const { riders: carried, ...rest } = all ?? {};
    places.push(name(type), x, y, direction);
    if (Object.keys(rest).length > 0) {
      details.push([row, rest]);
    }
    if (carried) {
      loads.push(x, y, 0, carried.length);
      carried.forEach(([item, units, stamp]) => riders.push(name(item), 0, units, tick - stamp));
    }
  });
  const changed = [...history.undo, ...history.redo].flatMap(({ before, after }) => [
    ...before,
    ...after,
  ]);
  const sizesOf = ({ before, after }: ChangeV1): number[] => [before.length, after.length];
  return {
    buildings: places,
    details,
    loads,
    riders,
    changed: changed.flatMap(({ type, x, y, direction }) => [name(type), x, y, direction]),
    history: {
      ...history,
      undo: history.undo.map(sizesOf),
      redo: history.redo.map(sizesOf),
      settings: changed.flatMap(({ settings }, row) => (settings ? [[row, settings]] : [])),
    },
    names: [...names.keys()],
  };
}

export function toVersion2(data: unknown): unknown {
  const save = data as SaveV1;
  return {
    ...save,
    patches: [...save.patches, ...(save.options.mode === 'portal' ? [] : FRONTIER)],
    pools: [],
    ...tabulate(sealContacts(save.buildings), save),
    alarms: moveCells(save.alarms),
    plots: moveCells(save.plots),
    overgrown: save.overgrown.map(movedCell),
    souls: moveCells(save.souls),
    heat: moveCells(save.heat),
    research: {
      ...save.research,
      open: save.research.open.map(([id, progress]) => {
        const trails = progress.trails.map((each) => ({ ...each, cell: movedCell(each.cell) }));
        return [id, { ...progress, trails, heldSeconds: 0 }];
      }),
    },
    ghosts: [],
    charts: [0, 1, 2].map(() => ({ samples: 0, made: {}, used: {}, delivered: {} })),
    result: null,
    contracts: {
      filled: 0,
      samples: null,
      bestPerMinute: 0,
      studies: {},
      disturbances: 0,
      concordsOwed: 0,
    },
  };
}
