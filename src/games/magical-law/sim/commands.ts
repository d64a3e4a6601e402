import * as z from 'zod';
import type { Table } from '../../../core/table';
import { BUILDINGS } from '../content/buildings';
import { STUDIES } from '../content/contracts';
import { ITEMS } from '../content/items';
import type { LandId } from '../content/lands';
import { RECIPES } from '../content/recipes';
import { NODES } from '../content/research/catalogue';
import type { Failure } from '../content/research/node';
import { FREQUENCIES, RUNES } from '../content/runes';
import { BIASES, SENSOR } from '../content/tuning';

export const MOST_PLACEMENTS = 20_000;

/** A string that names a row of the table. */
export function idSchema(table: Table<unknown>, noun: string): z.ZodString {
  return z.string().refine((id) => table.find(id), {
    error: (issue) => `there is no ${noun} called ${JSON.stringify(issue.input)}`,
  });
}

export const optionsSchema = z.strictObject({
  mode: z.enum(['campaign', 'short', 'portal', 'sandbox']),
  seed: z.string(),
});

/** East, south, west, north. */
const direction = z.literal([0, 1, 2, 3]);
const offset = z.int().min(-SENSOR.reachTiles).max(SENSOR.reachTiles);

/** False clears a setting. Sides and offsets turn with a blueprint. */
export const settingsSchema = z.strictObject({
  recipe: idSchema(RECIPES, 'recipe').optional(),
  item: idSchema(ITEMS, 'item').optional(),
  frequency: z.enum(FREQUENCIES).optional(),
  rune: z.enum(RUNES).optional(),
  /** How many tiles ahead a bridge or arch comes down: 2 clears one tile. */
  span: z.int().min(2).max(10).optional(),
  bias: z.enum(BIASES).optional(),
  off: z.boolean().optional(),

  /** The side of a splitter that is served first, and the one that gets only what is left over. */
  priority: direction.or(z.literal(false)).optional(),
  overflow: direction.or(z.literal(false)).optional(),
  /** A sensor lets the building at the offset `tie` run `when` its reading is below or above `threshold` percent. */
  when: z.enum(['below', 'above']).optional(),
  threshold: z.int().min(1).max(99).optional(),
  tie: z.tuple([offset, offset]).readonly().or(z.literal(false)).optional(),
  /** It deals with belts alone, and hands nothing to what it merely touches, nor takes from it. */
  sealed: z.boolean().optional(),
});

const coordinate = z.int().min(-10_000).max(10_000);
const point = { x: coordinate, y: coordinate };

export const placementSchema = z.strictObject({
  type: idSchema(BUILDINGS, 'building'),
  /** The top left tile. */
  ...point,
  direction,
  settings: settingsSchema.optional(),
});

export const commandSchema = z.discriminatedUnion('type', [
  /** Builds all that it can, and is refused only if that is nothing. */
  z.strictObject({
    type: z.literal('build'),
    placements: z.array(placementSchema).max(MOST_PLACEMENTS),
    /** What the stock can't pay for yet is left as ghosts, which build themselves when it can. */
    wait: z.boolean().optional(),
  }),
  /** Removes whatever touches the area, and refunds it with its contents. */
  z.strictObject({
    type: z.literal('remove'),
    ...point,
    width: z.int().min(1).max(10_000),
    height: z.int().min(1).max(10_000),
  }),
  /** Changes the settings that are given, and keeps the rest. */
  z.strictObject({ type: z.literal('configure'), ...point, settings: settingsSchema }),
  z.strictObject({
    type: z.literal('act'),
    ...point,
    action: z.enum(['drain', 'prune', 'remelt', 'empty']),
  }),
  /** Every open proof is watched at once. This chooses the one that is shown as the goal. */
  z.strictObject({ type: z.literal('research'), node: idSchema(NODES, 'research') }),
  /** Signs the contract on offer, which bends its law, or withdraws from it. */
  z.strictObject({ type: z.literal('contract'), signed: z.boolean() }),
  z.strictObject({ type: z.literal('study'), study: idSchema(STUDIES, 'study') }),
  z.strictObject({ type: z.literal('undo') }),
  z.strictObject({ type: z.literal('redo') }),
]);

export type Options = z.infer<typeof optionsSchema>;
export type Mode = Options['mode'];
export type Settings = z.infer<typeof settingsSchema>;
export type Placement = z.infer<typeof placementSchema>;
export type Direction = Placement['direction'];
export type Command = z.infer<typeof commandSchema>;
export type Action = Extract<Command, { type: 'act' }>['action'];

interface At {
  x: number;
  y: number;
}

export type GameEvent =
  | { type: 'built' | 'removed' | 'planned'; placements: Placement[] }
  | ({ type: 'configured' } & At)
  | ({ type: 'acted'; action: Action } & At)
  | ({ type: 'delivered' | 'crafted' | 'caught'; item: string } & At)
  | ({ type: 'failure'; kind: Failure } & At)
  | { type: 'proofStage'; node: string; stage: number; round: number }
  /** The short campaign grants some proofs, straight after the one that opens them. */
  | { type: 'researched'; node: string; granted: boolean }
  | ({ type: 'portalDraw'; item: string; exact: number; usable: number; residue: number } & At)
  | { type: 'segment'; segments: number }
  | ({ type: 'anchor' } & At)
  | { type: 'beat'; beats: number }
  | { type: 'walker' }
  | { type: 'victory' }
  | { type: 'contract'; signed: boolean }
  | { type: 'contractFilled'; index: number }
  | { type: 'studied'; study: string }
  | { type: 'disturbed' | 'calmed'; land: LandId }
  | { type: 'achievement'; id: string }
  | { type: 'commissionNear' | 'commissionFilled' }
  | { type: 'commission'; index: number }
  | { type: 'scenarioOver'; score: number };
