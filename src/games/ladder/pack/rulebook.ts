import type { Random } from '../../../core/random';
import type { Place, Problem } from './problems';
import type {
  Character,
  Comparison,
  Operation,
  Pack,
  PackAchievement,
  PackEvent,
  PackOption,
  PackResult,
  Stat,
  Value,
} from './schema';

/** A pack, compiled. Every path has become a slot, so a turn looks nothing up by name. */

/** All that a career knows, by slot. Lists in it are replaced and never changed, so a copy is a slice. */
export type Values = readonly Value[];

export const TURN_SLOT = 0;
export const STAGE_SLOT = 1;
export const STAGE_TURNS_SLOT = 2;
export const ACHIEVEMENTS_SLOT = 3;
export const PAST_SLOTS = { careers: 4, player: 5, stage: 6, epitaph: 7, epitaphs: 8 };
export const FIRST_STAT_SLOT = 9;

export type ValueType = 'number' | 'boolean' | 'text' | 'list';

/** What a path names. */
export interface Field {
  path: string;
  slot: number;
  type: ValueType;
  source:
    'stat' | 'turn' | 'stage' | 'stageTurns' | 'seen' | 'lastSeen' | 'since' | 'chose' | 'past';
  min: number;
  max: number;
  /** For the paths that the engine keeps of one event or action, its place in `everyCard`. */
  eventIndex?: number;
}

export interface StatField extends Field {
  source: 'stat';
  definition: Stat;
  place: Place;
  label: string;
  /** Where `start` gives it, what that is for a first career with average dice. */
  initial: Value;
  start: Expression | null;
  /** The ends of its range that are expressions. Then `min` and `max` are as far as those can go. */
  limits: Record<'min' | 'max', Expression | null> | null;
  hidden: boolean;
  /** Whose it is, for a relationship stat. */
  character: Character | null;
  formerPaths: readonly string[];
}

export interface Expression {
  /** A faulty one stands in for a mistake, and fits wherever it is put. */
  type: ValueType | 'faulty';
  /** Without `random`, dice give their average. */
  evaluate(values: Values, random?: Random): Value;
  /** A number never leaves this range. */
  low: number;
  high: number;
  /** It gives a whole number if all that it reads are whole. */
  isWhole: boolean;
  isRandom: boolean;
  reads: readonly Field[];
  /** The stat in whose format it is shown. */
  unit: Field | null;
  size: number;
  /** The same for two expressions that are written alike. */
  key: string;
  /** These say what it is, where it is just that. */
  constant?: Value;
  field?: Field;
  /** The paths of a plain sum, in which a list is counted. */
  terms?: readonly Field[] | undefined;
  derivedName?: string;
  test?: Test;
}

/** A path held against a fixed value. */
export interface Compare {
  kind: 'compare';
  field: Field;
  op: Comparison;
  value: Value;
}

/** Any other comparison. */
export interface Computed {
  kind: 'computed';
  left: Expression;
  op: Comparison;
  right: Expression;
  /** The line that it stands in. */
  source: string;
}

type TestShape =
  | Compare
  | Computed
  | { kind: 'all' | 'any'; parts: readonly Test[] }
  | { kind: 'not'; part: Test }
  /** Stands in for a condition with an error, while the rest of the pack is checked. */
  | { kind: 'faulty' };

/** A compiled condition. It keeps its structure, so that it can be explained and analysed. */
export type Test = TestShape & { place: Place; holds(values: Values, random?: Random): boolean };

/** A compiled effect. */
export interface Edit {
  field: StatField;
  op: Operation;
  /** With a formula, what that gives on the first turn: enough to tell a small step from a large. */
  value: Value;
  formula: Expression | null;
  when: Test | null;
}

/** A compiled text. */
export type Template = string | readonly Segment[];

export type Segment =
  | string
  | { kind: 'player' }
  | { kind: 'value'; expression: Expression }
  | { kind: 'plural'; expression: Expression; forms: string }
  | { kind: 'if'; branches: readonly { requires: Test | null; body: Template }[] }
  | { kind: 'vary'; salt: number; branches: readonly { body: Template }[] };

/** A way on to another card. */
export interface Route {
  cardIndex: number;
  requires: Test | null;
}

export interface Result {
  definition: PackResult;
  edits: readonly Edit[];
  nextStage: Stage | null;
  routes: readonly Route[];
  ends: boolean;
  outcome: Template;
  turningPoint: Template;
}

export interface Gamble {
  percent: Expression;
  bonuses: readonly { field: Field; perPoint: Expression }[];
  success: Result;
  failure: Result;
}

/** A compiled option. */
export interface Choice extends Result {
  id: string;
  /** Counts through the whole pack, for tables that have a cell for each option. */
  index: number;
  definition: PackOption;
  label: Template;
  subtitle: Template;
  lockedReason: Template;
  /** Null when it is always shown. */
  visible: Test | null;
  /** Null when it is always open. It includes `visible`. */
  requires: Test | null;
  gamble: Gamble | null;
}

/** A compiled event. */
export interface Card {
  id: string;
  index: number;
  definition: PackEvent;
  title: Template;
  subtitle: Template;
  description: Template;
  /** 0 when it is never drawn, or when a formula gives it. */
  weight: number;
  weightFormula: Expression | null;
  /** With a formula, the most that that can give. */
  priority: number;
  priorityFormula: Expression | null;
  once: boolean;
  cooldown: Expression | null;
  requires: Test | null;
  /** Applied as it is dealt. */
  edits: readonly Edit[];
  choices: readonly Choice[];
  hasUngatedChoice: boolean;
  stages: readonly Stage[];
  character: Character | null;
  seenSlot: number;
  lastSeenSlot: number;
  choseSlot: number;
}

/** A card of one option, which the player picks up and is never dealt. */
export interface Action extends Card {
  cost: readonly { field: StatField; amount: Expression }[];
  takesTurn: boolean;
}

/** Cards laid end to end along a line by weight. */
export interface Pile {
  cards: readonly Card[];
  weight: number;
  /** Where each card's stretch of the line ends. */
  ends: Float64Array;
  /** For each of as many equal parts of the line as there are cards, the first card that reaches it. */
  shortcuts: Uint32Array;
}

/** Cards that share a condition, so that one test can rule them all out. */
export interface Gate extends Pile {
  /** Of a number, the range that it must be in. Anything else is left to `requires`. */
  slot: number;
  low: number;
  high: number;
  requires: Test | null;
}

/** A stage's cards of one priority. The pile holds those of fixed weight. */
export interface Tier extends Pile {
  priority: number;
  gates: readonly Gate[];
  gatesByCard: readonly Gate[];
  /** The cards whose weight is a formula. */
  formulaGates: readonly Gate[];
}

export interface Deck {
  cards: readonly Card[];
  /** The highest priority first. */
  tiers: readonly Tier[];
  /** The cards whose priority is a formula, and which so belong to no tier. */
  floatingGates: readonly Gate[];
  /** A card that is always eligible, of the highest priority that has one. */
  fallback: Card | null;
}

export interface Upkeep {
  label: string;
  everyTurns: Expression;
  requires: Test | null;
  edits: readonly Edit[];
}

export interface Danger {
  stat: StatField;
  requires: Test | null;
  text: Template;
}

export interface Stage {
  id: string;
  /** 0 for the lowest. */
  rank: number;
  definition: NonNullable<Pack['stages']>[number];
  name: string;
  description: Template;
  place: Place;
  deck: Deck;
  upkeep: readonly Upkeep[];
}

/** A line of the retrospective, and when it is told. */
export interface RetrospectiveLine {
  id: string;
  title: Template;
  text: Template;
  requires: Test | null;
}

export interface Achievement extends RetrospectiveLine {
  definition: PackAchievement;
}

export interface RetrospectiveRules {
  charts: readonly StatField[];
  passages: readonly RetrospectiveLine[];
  epitaphs: readonly RetrospectiveLine[];
  bonds: ReadonlyMap<Character, readonly RetrospectiveLine[]>;
}

export interface Playstyle {
  id: string;
  seeks: readonly StatField[];
  avoids: readonly StatField[];
  answers: ReadonlyMap<Card, Choice>;
}

/** A division whose divisor is not known to stay clear of 0. */
export interface Division {
  divisor: Expression;
  place: Place;
  source: string;
  offset: number;
}

/** Hears of what only play can find, such as a division by zero. It has no say in the rules. */
export interface Monitor {
  report: ((problem: Problem) => void) | null;
}

export interface Rulebook {
  pack: Pack;
  title: string;
  intro: Template;
  stats: readonly StatField[];
  /** The stats that have `limits`. */
  limited: readonly StatField[];
  characters: readonly Character[];
  stages: readonly Stage[];
  startingStage: Stage;
  cards: readonly Card[];
  actions: readonly Action[];
  /** The cards, and then the actions. */
  everyCard: readonly Card[];
  opening: readonly Route[];
  achievements: readonly Achievement[];
  choiceCount: number;
  initialValues: Values;
  dangers: readonly Danger[];
  retrospective: RetrospectiveRules;
  playstyles: readonly Playstyle[];
  /** Every path that a condition, a gamble or a text reads. */
  readPaths: ReadonlySet<string>;
  divisions: readonly Division[];
  monitor: Monitor;
  findField(path: string): Field | undefined;
  /** An event or an action. */
  findCard(id: string): Card | undefined;
}

export function isDrawn({ weight, weightFormula }: Card): boolean {
  return weight > 0 || weightFormula !== null;
}

/** The conditions that must all hold for this one to. */
export function partsOf(test: Test | null): readonly Test[] {
  return test?.kind === 'all' ? test.parts.flatMap(partsOf) : test ? [test] : [];
}

export function isStat(field: Field): field is StatField {
  return field.source === 'stat';
}

/** The expressions, effects aside, whose value a stat may be given. */
export function formulasOf({ start, limits }: StatField): Expression[] {
  return [start, limits?.min, limits?.max].flatMap((formula) => formula ?? []);
}

/** An option's own result, and those of its gamble. */
export function resultsOf(choice: Choice): Result[] {
  return choice.gamble ? [choice, choice.gamble.success, choice.gamble.failure] : [choice];
}

/** "front_desk" as "Front desk". */
export function humanize(id: string): string {
  const words = id
    .replace(/[_-]+/g, ' ')
    .replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
