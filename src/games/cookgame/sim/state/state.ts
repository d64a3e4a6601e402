import * as z from 'zod';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { randomSchema } from '../../../../core/random';
import { LEDGER_LINES } from '../../content/career/ledger';
import { TALLIES } from '../../content/career/tallies';
import { BYLAW_IDS } from '../../content/town/bylaws';
import * as ids from './ids';
import { groundsSchema, idleSchema, messageSchema } from './messages';

/* The schemas are the one description of the state: its types are inferred from them. */

const count = z.int().nonnegative();
const share = z.number().min(0).max(1);
const percent = z.number().min(0).max(100);
const seconds = z.number().nonnegative();
const point = { x: z.number(), z: z.number() };
const effects = z.array(ids.effect).max(8).readonly();

/** Someone on foot. A heading of 0 faces +z and a quarter turn faces +x, as `rotation.y` does. */
const walker = z.strictObject({
  ...point,
  heading: z.number(),
  moving: z.boolean(),
  /** The street node that they are making for, or last stood at. */
  nodeId: ids.node,
  /** The place or street node where they are going, or standing. */
  goalId: ids.node,
  arrived: z.boolean(),
});

const player = z.strictObject({
  ...point,
  heading: z.number(),
  /** How far the next `move` may go. It fills with every tick. */
  strideMetres: z.number().nonnegative(),
  riding: z.boolean(),
  hidingPlaceId: ids.place.nullable(),
  /** How far they have gone and turned since the last tick. */
  movedMetres: z.number().nonnegative(),
  turnedRadians: z.number().nonnegative(),
  /** What they have tasted, until it wears off. */
  taste: z.strictObject({ effects, secondsLeft: seconds }).nullable(),
});

/** Fresh crops and tubs are counted in tubs; the bag and the stash hold packed units. */
const batch = z.strictObject({
  id: count,
  form: z.enum(['fresh', 'tub', 'bag', 'stash']),
  baseId: ids.base,
  effects,
  steps: z.array(ids.additive).readonly(),
  quality: percent,
  amount: z.int().positive(),
});

/** An effect set and the cheapest known way to it. It works on any base. */
const recipe = z.strictObject({
  id: count,
  /** Null until the player names it. */
  name: z.string().nullable(),
  baseId: ids.base,
  steps: z.array(ids.additive).min(1).readonly(),
  effects,
  starred: z.boolean(),
});

/** What a plot grows, a rack dries or a cooker simmers. */
const load = z.strictObject({
  baseId: ids.base,
  tubs: z.int().positive(),
  quality: percent,
  progress: share,
  /** What a plant is sulking for. It grows slowly and loses quality until it is tended. */
  need: z.enum(['drink', 'song', 'compliment']).nullable(),
});

const station = z.strictObject({ slotId: ids.slot, kind: ids.stationKind, load: load.nullable() });

/** The skill game: hold to lift the needle, let go to drop it, and keep it in the band. */
const cooking = z.strictObject({
  slotId: ids.slot,
  baseId: ids.base,
  moodId: ids.mood,
  random: randomSchema,
  ticks: count,
  held: z.boolean(),
  needle: share,
  needleSpeed: z.number(),
  band: share,
  bandGoal: share,
  bandHalfWidth: share,
  ticksInBand: count,
  /** A sprinkle to touch with the needle before it melts, for extra quality. */
  sprinkle: z.strictObject({ height: share, ticksLeft: count }).nullable(),
  sprinklesCaught: count,
});

const customer = z.strictObject({
  id: ids.customer,
  /** A stranger won't talk, a referred one takes a sample, and a regular buys. */
  standing: z.enum(['stranger', 'referred', 'regular']),
  loyalty: percent,
  fullness: share,
  deals: count,
  toldSecret: z.boolean(),
  /** How many parts of their favour are done. */
  favoursDone: count,
  lastBought: effects.nullable(),
  walker,
});

const order = z.strictObject({
  id: count,
  customerId: ids.customer,
  status: z.enum(['asked', 'countered', 'agreed']),
  effectId: ids.effect.nullable(),
  leastValue: count,
  units: z.int().positive(),
  unitPrice: count,
  /** The most that they would pay. Never show it. */
  ceiling: count,
  placeId: ids.place,
  secondsLeft: seconds,
});

/** A wholesale order, which is filled from the stash in as many shipments as it takes. */
const contract = z.strictObject({
  id: count,
  buyerId: ids.wholesaler,
  effectId: ids.effect,
  leastValue: count,
  units: z.int().positive(),
  shipped: count,
  unitPrice: count,
  secondsLeft: seconds,
});

const employee = z.strictObject({
  id: ids.employee,
  propertyId: ids.property,
  /** What to grow, cook or mix. Null takes the most valuable that can be had. */
  baseId: ids.base.nullable(),
  /** A mixer takes these in turn. Given none, they choose from the journal. */
  recipeIds: z.array(count).readonly(),
  jobsDone: count,
  paid: z.boolean(),
  task: z.strictObject({ slotId: ids.slot, secondsLeft: seconds }).nullable(),
  /** Why they stand about; null while they work. */
  idleReason: idleSchema.nullable(),
  /** Only the player can get them going again. */
  stuck: z.boolean(),
  ...point,
  heading: z.number(),
  moving: z.boolean(),
});

const dealer = z.strictObject({
  id: ids.dealer,
  goods: z.array(batch),
  waitSeconds: seconds,
  scaredSeconds: seconds,
  idleReason: z.enum(['scared', 'lyingLow', 'noStock']).nullable(),
  earned: count,
  walker,
});

const market = z.strictObject({
  districtId: ids.district,
  glut: share,
  /** How tired the district is of each effect and base. */
  staleness: z.record(ids.effectOrBase, share),
  crazeEffectId: ids.effect.nullable(),
});

const officer = z.strictObject({
  id: ids.officer,
  mode: z.enum(['patrol', 'watch', 'chase', 'search']),
  seesPlayer: z.boolean(),
  /** What he has been tossed. Until it wears off he notices nothing. */
  treat: z.strictObject({ effects, secondsLeft: seconds }).nullable(),
  /** The street nodes that a special constable walks between, in place of a district's round. */
  beat: z.array(ids.node).min(1).readonly().nullable(),
  stop: count,
  waitSeconds: seconds,
  walker,
});

const police = z.strictObject({
  /** Empty until patrols begin. */
  officers: z.array(officer),
  suspicion: percent,
  /** 1: wanted for a search; 2: wanted for arrest; 3: wanted by the whole force. */
  wanted: z.int().min(0).max(3),
  /** Why the chase began. */
  grounds: groundsSchema.nullable(),
  chaseSeconds: seconds,
  unseenSeconds: seconds,
  /** After a search or a bust they leave the player alone for a while. */
  graceSeconds: seconds,
  lastSeen: z.strictObject(point),
  /** Builds up while heat is high, and announces a raid at 100. */
  caseFile: percent,
  raid: z.strictObject({ propertyId: ids.property, secondsLeft: seconds }).nullable(),
});

const rival = z.strictObject({
  id: ids.rival,
  /** Their hold on each district. */
  turf: z.record(ids.district, percent),
  grudge: percent,
  warned: z.boolean(),
  truceSeconds: seconds,
  prankCooldownSeconds: seconds,
  boughtOut: z.boolean(),
  /** The showdowns that the player has won against them. */
  timesBeaten: count,
  /** Their lookout, who strolls about their turf. */
  walker,
});

const showdown = z.strictObject({
  day: count,
  rivalId: ids.rival,
  /** For the Moon. */
  final: z.boolean(),
  judges: z.array(z.strictObject({ id: ids.judge, loves: effects, hates: ids.effect })).readonly(),
  /** What the player has sold most of. The rival has put it about that these are common. */
  stale: effects,
  /** The rival's. */
  entry: effects,
  nobbled: z.boolean(),
});

const nightRun = z.strictObject({
  cargoId: ids.cargo,
  fromId: ids.place,
  toId: ids.place,
  pay: count,
  additiveId: ids.additive,
  /** One for each special constable. */
  beats: z.array(z.array(ids.node).min(1).readonly()).readonly(),
  lockedHideIds: z.array(ids.place).readonly(),
  /** Null until the crate is picked up. */
  carried: z.strictObject({ reward: z.enum(['cash', 'additive']), wobble: share }).nullable(),
});

/** The inspector wants to know where an effect is coming from. He has a suspect in each district. */
const inquiry = z.strictObject({
  effectId: ids.effect,
  suspectIds: z.array(ids.suspect).readonly(),
  secondsLeft: seconds,
});

/** The landmark that was framed, and the regulars who are on hunger strike for it. */
const prisoner = z.strictObject({
  placeId: ids.suspect,
  strikerIds: z.array(ids.customer).readonly(),
  secondsLeft: seconds,
});

/** What was dealt for a new town. It is kept whole, so that no later way of dealing can alter it. */
const town = z.strictObject({
  bylawId: z.enum(BYLAW_IDS),
  /** It closes after twenty minutes. */
  daily: z.boolean(),
  rules: z
    .array(z.strictObject({ additive: ids.additive, from: ids.effect, to: ids.effect }))
    .readonly(),
  tastes: z.record(ids.customer, z.strictObject({ likes: effects, hates: ids.effect })),
  riddles: z.record(ids.favourPart, z.strictObject({ wanted: effects, unwanted: effects })),
});

const ledgerDay = z.strictObject({
  day: count,
  /** Income is positive and spending negative. */
  lines: z.partialRecord(z.enum(LEDGER_LINES), z.int()),
});

export const stateSchema = z.strictObject({
  seed: z.string(),
  sandbox: z.boolean(),
  /** Null in the first town, whose tables are the content's own. */
  town: town.nullable(),
  random: randomSchema,
  nextId: count,
  /** Ticks of play. Sleep moves the clock but not this. */
  tick: count,
  /** The town's clock: minutes since the midnight before day 1. */
  minutes: count,
  player,
  cash: count,
  heat: percent,
  xp: count,
  rank: ids.rank,
  goalsDone: z.array(ids.goal),
  tally: z.partialRecord(z.enum(TALLIES), count),
  /** Additives, seeds and kits, by id. */
  supplies: z.record(ids.supply, z.int().positive()),
  batches: z.array(batch),
  recipes: z.array(recipe),
  knownRules: z.array(ids.rule),
  /** Rules of which a rumour has told half. Mixing tells the rest. */
  leads: z.array(ids.rule),
  /** The most valuable thing ever mixed. */
  finest: z.strictObject({ baseId: ids.base, effects }).nullable(),
  properties: z.array(z.strictObject({ id: ids.property, upgrades: z.array(ids.upgrade) })).min(1),
  stations: z.array(station),
  cooking: cooking.nullable(),
  bestCookQuality: percent,
  lastPrizePotDay: count,
  lastCrazeDay: count,
  luxuries: z.array(ids.luxury),
  /** Those that have been brought home. */
  gnomes: z.array(ids.gnome),
  curios: z.array(ids.curio),

  customers: z.array(customer),
  /** How often each of the neighbours' lines has been said. */
  linesSaid: z.record(z.string(), count),
  markets: z.array(market),
  orders: z.array(order),
  secondsToNextOrder: seconds,
  contracts: z.array(contract),
  secondsToNextContract: seconds,
  /** Newest last. */
  messages: z.array(messageSchema),
  lastReadMessageId: count,
  employees: z.array(employee),
  /** Staff send the pigeon for supplies that they lack. */
  standingOrder: z.boolean(),
  /** The bag is filled from the stash whenever the player comes home. */
  fillsBagAtDoor: z.boolean(),
  /** Wholesalers collect what the stash can spare. */
  shipsSurplus: z.boolean(),
  dealers: z.array(dealer),
  /** Today last. */
  ledger: z.array(ledgerDay).min(1),
  police,
  /** Empty until rivals appear. */
  rivals: z.array(rival),
  showdown: showdown.nullable(),
  /** Units sold with each effect since the last showdown was announced. */
  soldEffects: z.record(ids.effect, count),
  /** The last showdown is won, and the rocket waits. */
  moonWon: z.boolean(),
  nightRun: nightRun.nullable(),
  runsToday: count,
  inquiry: inquiry.nullable(),
  secondsToNextInquiry: seconds,
  prisoner: prisoner.nullable(),
  /** How often each landmark has been framed. */
  arrests: z.record(ids.suspect, count),
  /** The risk event that waits for an answer. Its luck is drawn with it, so it can't be rerolled. */
  dilemma: z.strictObject({ id: ids.dilemma, luck: share, secondsLeft: seconds }).nullable(),
  dilemmasSeen: z.array(ids.dilemma),
  secondsToNextDilemma: seconds,
});

export type State = z.infer<typeof stateSchema>;
export type ReadonlyState = DeepReadonly<State>;
export type Walker = z.infer<typeof walker>;
export type Batch = z.infer<typeof batch>;
export type Recipe = z.infer<typeof recipe>;
export type Load = z.infer<typeof load>;
export type Station = z.infer<typeof station>;
export type Cooking = z.infer<typeof cooking>;
export type Customer = z.infer<typeof customer>;
export type Order = z.infer<typeof order>;
export type Contract = z.infer<typeof contract>;
export type Employee = z.infer<typeof employee>;
export type Dealer = z.infer<typeof dealer>;
export type Market = z.infer<typeof market>;
export type Officer = z.infer<typeof officer>;
export type Rival = z.infer<typeof rival>;

export type Showdown = z.infer<typeof showdown>;
export type NightRun = z.infer<typeof nightRun>;
export type Town = z.infer<typeof town>;
export type LedgerDay = z.infer<typeof ledgerDay>;
