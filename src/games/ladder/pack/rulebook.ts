import type { Place } from './problems';
import type {
  Character,
  Comparison,
  Operation,
  Pack,
  PackEvent,
  PackOption,
  PackResult,
  Stat,
  Value,
} from './schema';

/** A pack, compiled. Every path has become a slot, so a turn looks nothing up by name. */

/** All that a career knows, by slot. Lists in it are replaced and never changed, so a copy is a slice. */
export type Values = Value[];

export const TURN_SLOT = 0;
export const STAGE_SLOT = 1;
export const STAGE_TURNS_SLOT = 2;
export const FIRST_STAT_SLOT = 3;

export type ValueType = 'number' | 'boolean' | 'text' | 'list';

/** What a path names. */
export interface Field {
  path: string;
  slot: number;
  type: ValueType;
  source: 'stat' | 'turn' | 'stage' | 'stageTurns' | 'seen' | 'lastSeen' | 'since' | 'chose';
  /** The event's place in the pack, for the paths that the engine keeps of one event. */
  eventIndex?: number;
}

export interface StatField extends Field {
  source: 'stat';
  definition: Stat;
  place: Place;
  label: string;
  initial: Value;
  min: number;
  max: number;
  hidden: boolean;
  /** Whose it is, for a relationship stat. */
  character: Character | null;
  formerPaths: string[];
}

export interface Compare {
  kind: 'compare';
  field: Field;
  op: Comparison;
  value: Value;
}

type TestShape =
  | Compare
  | { kind: 'all' | 'any'; parts: Test[] }
  | { kind: 'not'; part: Test }
  /** Stands in for a condition with an error, while the rest of the pack is checked. */
  | { kind: 'faulty' };

/** A compiled condition. It keeps its structure, so that it can be explained and analysed. */
export type Test = TestShape & { place: Place; holds(values: Values): boolean };

/** A compiled effect. */
export interface Edit {
  field: StatField;
  op: Operation;
  value: Value;
}

export interface Result {
  definition: PackResult;
  edits: Edit[];
  nextStage: Stage | null;
}

export interface Gamble {
  percent: number;
  bonuses: { field: Field; perPoint: number }[];
  success: Result;
  failure: Result;
}

/** A compiled option. */
export interface Choice extends Result {
  id: string;
  /** Counts through the whole pack, for tables that have a cell for each option. */
  index: number;
  definition: PackOption;
  /** Null when it is always open. */
  requires: Test | null;
  gamble: Gamble | null;
}

/** A compiled event. */
export interface Card {
  id: string;
  index: number;
  definition: PackEvent;
  weight: number;
  once: boolean;
  cooldown: number;
  requires: Test | null;
  choices: Choice[];
  hasUngatedChoice: boolean;
  stages: Stage[];
  character: Character | null;
  seenSlot: number;
  lastSeenSlot: number;
  choseSlot: number;
}

/** A stage's cards, laid end to end along a line by weight. */
export interface Deck {
  cards: Card[];
  /** Where each card's stretch of the line ends. */
  ends: Float64Array;
  /** For each of as many equal parts of the line as there are cards, the first card that reaches it. */
  shortcuts: Uint32Array;
}

export interface Upkeep {
  label: string;
  everyTurns: number;
  requires: Test | null;
  edits: Edit[];
}

export interface Danger {
  stat: StatField;
  requires: Test | null;
  text: string;
}

export interface Stage {
  id: string;
  /** 0 for the lowest. */
  rank: number;
  name: string;
  description: string;
  formerIds: string[];
  place: Place;
  deck: Deck;
  upkeep: Upkeep[];
}

/** A line of the retrospective, and when it is told. */
export interface RetrospectiveLine {
  title: string;
  text: string;
  requires: Test | null;
}

export interface RetrospectiveRules {
  charts: StatField[];
  passages: RetrospectiveLine[];
  epitaphs: RetrospectiveLine[];
  bonds: Map<Character, RetrospectiveLine[]>;
}

export interface Playstyle {
  id: string;
  seeks: StatField[];
  avoids: StatField[];
}

export interface Rulebook {
  pack: Pack;
  title: string;
  stats: StatField[];
  characters: Character[];
  stages: Stage[];
  startingStage: Stage;
  cards: Card[];
  choiceCount: number;
  initialValues: Values;
  dangers: Danger[];
  retrospective: RetrospectiveRules;
  playstyles: Playstyle[];
  /** Every path that a condition, a gamble or a text reads. */
  readPaths: ReadonlySet<string>;
  findField(path: string): Field | undefined;
}

export function isStat(field: Field): field is StatField {
  return field.source === 'stat';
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
