import * as z from 'zod';
import { randomSchema } from '../../../../core/random';
import { ACHIEVEMENTS } from '../../content/achievements';
import { ALL_MARKS, ITEMS } from '../../content/items';
import { CONTRACTS, DEEPS, STUDIES } from '../../content/contracts';
import { type Area, LAND_IDS, MAP_AREA } from '../../content/lands';
import { CROPS, EXTRACTION_SECONDS } from '../../content/recipes';
import { NODES } from '../../content/research/catalogue';
import { FAILURES } from '../../content/research/node';
import { CHARTS, COMMISSIONS, PORTAL, SOIL, UNDO } from '../../content/tuning';
import { idSchema, optionsSchema, placementSchema, settingsSchema } from '../commands';
import { SEGMENTS } from '../gate/demands';
import { encloses } from '../map/geometry';
import { FARTHEST_TICKS, LAST_TICK } from '../time/ticks';
import { type Column, tableSchema } from './tables';

const count = z.int().min(0);
const tick = count.max(2 * LAST_TICK);
/** A lantern may date an item from before the game began. */
const stamp = z.int().min(-LAST_TICK).max(LAST_TICK);
const cell = count.max(MAP_AREA.width * MAP_AREA.height - 1);
const item = idSchema(ITEMS, 'item');
const node = idSchema(NODES, 'research');
const goods = z.record(item, z.int().min(1));

const area = { x: z.int(), y: z.int(), width: count, height: count };
const isOnMap = z.refine<Area>((each) => encloses(MAP_AREA, each), 'it is off the map');
const pool = z.strictObject(area).check(isOnMap);
const patch = z
  .strictObject({
    item: item.refine((id) => id in EXTRACTION_SECONDS, 'no deposit holds this item'),
    ...area,
  })
  .check(isOnMap);

const marks = count.max(ALL_MARKS).optional();

/** All that a building has beyond its place. Whatever is as new is left out. */
const details = z.strictObject({
  settings: settingsSchema.optional(),
  turns: z.tuple([count, count]).optional(),
  stored: goods.optional(),
  tray: z.array(z.tuple([item, stamp, marks])).optional(),
  job: z.strictObject({ phase: count, startTick: tick, endTick: tick.nullable() }).optional(),
  /** On a sensor that has switched its building off. */
  holding: z.literal(true).optional(),
  /** On the first pipe of a network. */
  network: z
    .strictObject({
      frequencies: count.max(7),
      spentUntilTick: z.int(),
      fluid: item.nullable(),
      fluidCount: count,
      stirredTick: tick,
      set: z.boolean(),
    })
    .optional(),
});

const anyOf = (most: number): Column => [0, most];
const name = anyOf(10_000);
const coordinate: Column = [-10_000, 10_000];
const places = tableSchema({ type: name, x: coordinate, y: coordinate, direction: anyOf(3) });

/** How many rows of `changed` stood there before each change, and how many after. */
const changes = z.array(z.tuple([count, count])).max(UNDO.changes);

const progress = z.strictObject({
  round: count,
  heldSeconds: count.max(3600),
  stage: count,
  count,
  sinceTick: tick,
  trails: z.array(z.strictObject({ cell, stage: count, count, sinceTick: tick })),
  setback: z.enum(['late', ...FAILURES]).nullable(),
});

const rises = z.record(item, z.array(count.max(1e12)));
const chart = z
  .strictObject({
    samples: count.max(Math.max(...CHARTS.map(({ samples }) => samples))),
    made: rises,
    used: rises,
    delivered: rises,
  })
  .refine(
    ({ samples, made, used, delivered }) =>
      [made, used, delivered]
        .flatMap((each) => Object.values(each))
        .every(({ length }) => length === samples),
    'its curves differ in length',
  );

export const saveSchema = z.strictObject({
  options: optionsSchema,
  tick: count.max(LAST_TICK, 'the clock never runs that far'),
  patches: z.array(patch).max(2000),
  pools: z.array(pool).max(200),
  stock: goods,
  ledger: z.strictObject({
    gained: count,
    spent: count,
    made: goods,
    used: goods,
    delivered: goods,
  }),
  names: z.array(z.string()),
  buildings: places,
  /** Each with its row of `buildings`. */
  details: z.array(z.tuple([count, details])),
  /** Each track that has goods on it: the one that a belt begins, or a building's link, counted from 1. */
  loads: tableSchema({ x: coordinate, y: coordinate, link: anyOf(100), riders: anyOf(1_000_000) }),
  /** Those goods, track after track and foremost first, each with its distance from the end. */
  riders: tableSchema({
    item: name,
    marks: anyOf(ALL_MARKS),
    units: anyOf(FARTHEST_TICKS),
    age: anyOf(2 * LAST_TICK),
  }),
  ghosts: z.array(placementSchema),
  charts: z.array(chart).length(CHARTS.length),
  alarms: z.array(z.tuple([cell, tick])),
  research: z.strictObject({
    done: z.array(z.tuple([node, tick])),
    open: z.array(z.tuple([node, progress])),
    goal: node.nullable(),
  }),
  plots: z.array(
    z.tuple([
      cell,
      z.strictObject({
        level: z.number().min(0).max(SOIL.full),
        tick,
        turn: count.max(CROPS.length - 1).optional(),
      }),
    ]),
  ),
  overgrown: z.array(cell),
  souls: z.array(z.tuple([cell, z.number().min(0).max(1000)])),
  heat: z.array(
    z.tuple([
      cell,
      z.strictObject({ level: z.number().min(0).max(1000), tick, overheated: z.boolean() }),
    ]),
  ),
  fold: z.strictObject({ random: randomSchema, draws: z.array(z.enum(['north', 'south'])).min(1) }),
  gate: z.strictObject({
    segments: count.max(SEGMENTS),
    litUntilTick: z.partialRecord(z.enum(LAND_IDS), tick),
    beats: count,
    lastBeatTick: tick,
    walkerStartTick: tick.nullable(),
  }),
  exchange: z.strictObject({
    random: randomSchema,
    bag: z.array(count.max(PORTAL.bagSize - 1)).min(1),
    entropy: z.number().min(0).max(PORTAL.entropyLimit),
    entropyTick: tick,
    totals: z.strictObject({ massIn: count, usable: count, exact: count, residue: count }),
  }),
  contracts: z
    .strictObject({
      filled: count.max(CONTRACTS.most),
      samples: z
        .array(z.tuple([count, count, count, count]))
        .min(1)
        .max(1 + CONTRACTS.heldSeconds / CONTRACTS.sampleSeconds)
        .nullable(),
      bestPerMinute: z.number().min(0),
      studies: z.record(idSchema(STUDIES, 'study'), z.int().min(1)),
      disturbances: count.max(LAST_TICK),
      concordsOwed: count.max(DEEPS.concordsToCalm),
    })
    .refine(
      ({ filled, studies }) =>
        Object.values(studies).reduce((sum, level) => sum + level, 0) <= filled,
      'it has more studies than seals',
    )
    .refine(
      ({ disturbances, concordsOwed }) => disturbances > 0 || concordsOwed === 0,
      'it owes for a disturbance that never was',
    ),
  history: z.strictObject({
    undo: changes,
    redo: changes,
    undos: count,
    /** Each with its row of `changed`. */
    settings: z.array(z.tuple([count, settingsSchema])),
  }),
  changed: places,
  failures: z.partialRecord(z.enum(FAILURES), count),
  score: z.int(),
  /** Only the portal trial has commissions. */
  filled: z.array(count).length(COMMISSIONS.plan.length).optional(),
  result: z
    .strictObject({
      massIn: count,
      exact: count,
      residue: count,
      missed: item.nullable(),
      choked: z.boolean(),
    })
    .nullable(),
  victoryTick: tick.nullable(),
  achievements: z.array(idSchema(ACHIEVEMENTS, 'achievement')),
});

export type SaveData = z.infer<typeof saveSchema>;
export type Details = z.infer<typeof details>;
