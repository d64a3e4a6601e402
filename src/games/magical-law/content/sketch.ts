import type { Direction, Placement, Settings } from '../sim/commands';

export type Legend = Record<string, [type: string, settings?: Settings, direction?: Direction]>;

const COMMON: Legend = {
  '>': ['belt', undefined, 0],
  v: ['belt', undefined, 1],
  '<': ['belt', undefined, 2],
  '^': ['belt', undefined, 3],
  '=': ['pipe'],
  '~': ['duct'],
  '*': ['brazier'],
  '"': ['vent'],
  '!': ['lantern'],
  X: ['extractor'],
  O: ['outpost'],
  S: ['well', { frequency: 'sun' }],
  M: ['well', { frequency: 'moon' }],
  T: ['well', { frequency: 'star' }],
};

/**
 * Reads a layout drawn as text. A letter marks the top left tile of a building, and anything that
 * the legend lacks is only drawing: `#` for the rest of a building, `.` for bare ground.
 */
export function sketch(rows: readonly string[], legend: Legend = {}): Placement[] {
  return rows.flatMap((row, y) =>
    row.split('').flatMap((mark, x) => {
      const entry = legend[mark] ?? COMMON[mark];
      if (!entry) {
        return [];
      }
      const [type, settings, direction = 0] = entry;
      return { type, x, y, direction, ...(settings && { settings }) };
    }),
  );
}

export function shifted(
  placements: readonly Placement[],
  by: { x: number; y: number },
): Placement[] {
  return placements.map((placement) => ({
    ...placement,
    x: placement.x + by.x,
    y: placement.y + by.y,
  }));
}
