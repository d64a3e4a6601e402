/** What a tool or a twist can change. Each is a multiplier, and none touches the judge's bands. */
export type Effect =
  | 'toasterStrength'
  | 'patchiness'
  | 'cooling'
  | 'width'
  | 'load'
  | 'bite'
  | 'panLag'
  | 'panHeat'
  | 'patience'
  | 'tips';

type Effects = Partial<Record<Effect, number>>;

/** Bought with tips, in pence. Each gives with one hand and takes with the other. */
export const TOOLS = {
  'fierce-element': { price: 150, effects: { toasterStrength: 1.45, patchiness: 1.25 } },
  'gentle-element': { price: 150, effects: { toasterStrength: 0.75, patchiness: 0.5 } },
  'broad-blades': { price: 220, effects: { width: 1.3, bite: 0.85 } },
  'deep-scoop': { price: 260, effects: { load: 1.6, width: 0.85 } },
  'warming-shelf': { price: 320, effects: { cooling: 0.55, load: 0.8 } },
  'service-bell': { price: 380, effects: { tips: 1.35, patience: 0.85 } },
  'copper-pan': { price: 450, effects: { panLag: 0.35, panHeat: 1.12 } },
} satisfies Record<string, { price: number; effects: Effects }>;

export type ToolId = keyof typeof TOOLS;

/** Things for the café, which change nothing but the view. */
export const ORNAMENTS = {
  geraniums: { price: 90 },
  'cake-stand': { price: 180 },
  ducks: { price: 280 },
  clock: { price: 400 },
  bunting: { price: 600 },
};

export type OrnamentId = keyof typeof ORNAMENTS;

export const WARES = { ...TOOLS, ...ORNAMENTS };
export type WareId = keyof typeof WARES;

/** What can be the matter with the kitchen on a given morning. */
export const TWISTS = {
  surge: { effects: { toasterStrength: 1.6 } },
  brownout: { effects: { toasterStrength: 0.6, panHeat: 0.92 } },
  draught: { effects: { cooling: 1.5 } },
  dainty: { effects: { width: 0.7 } },
  blunt: { effects: { bite: 0.88 } },
  'heavy-hand': { effects: { load: 1.7 } },
} satisfies Record<string, { effects: Effects }>;

export type TwistId = keyof typeof TWISTS;

export const MODIFIERS: Record<ToolId | TwistId, { effects: Effects }> = { ...TOOLS, ...TWISTS };

/** How far the toaster, the bread's water and the steak's thickness stray from standard. */
export const VARIATION = {
  toasterStrength: [0.7, 1.25],
  /** In a service the urn is on the same fuse, so a slice leaves time to spread another. */
  toasterBesideUrn: [0.52, 0.66],
  moisture: [0.5, 2],
  steakBulk: [0.95, 1.13],
} as const;
