/* Migrations know the game as it was, and import no live rules. */

type BuildingV1 = [
  type: string,
  x: number,
  y: number,
  direction: number,
  details?: { settings?: { span?: number } },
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
function sealContacts(buildings: BuildingV1[]): unknown[] {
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

export function toVersion2(data: unknown): unknown {
  const save = data as { buildings: BuildingV1[]; research: { open: [string, object][] } };
  return {
    ...save,
    buildings: sealContacts(save.buildings),
    research: {
      ...save.research,
      open: save.research.open.map(([id, progress]) => [id, { ...progress, heldSeconds: 0 }]),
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
