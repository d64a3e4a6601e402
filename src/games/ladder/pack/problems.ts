import { distance } from 'fastest-levenshtein';

/** The keys that lead from the top of a pack to one of its parts. */
export type Place = readonly (string | number)[];

export type ProblemCode =
  | 'unreadable'
  | 'syntax'
  | 'too-large'
  | 'too-deep'
  | 'missing-field'
  | 'unknown-field'
  | 'unknown-operator'
  | 'wrong-type'
  | 'bad-value'
  | 'bad-id'
  | 'duplicate-id'
  | 'duplicate-field'
  | 'undeclared-path'
  | 'unknown-character'
  | 'unknown-stage'
  | 'unknown-event'
  | 'unknown-option'
  | 'read-only-path'
  | 'no-fallback'
  | 'endless-loop'
  | 'division-by-zero'
  | 'missing-file'
  | 'unreachable-event'
  | 'unreachable-stage'
  | 'impossible-condition'
  | 'unread-stat'
  | 'unknown-text-value'
  | 'lost-text'
  | 'ambiguous'
  | 'ignored'
  | 'missing-alt'
  | 'low-contrast';

export interface Position {
  file?: string;
  line?: number;
  /** Where there is no file, this counts from the start of the expression or text. */
  column?: number;
  sheet?: string;
  /** In a spreadsheet, such as "C12". */
  cell?: string;
}

export interface Problem extends Position {
  severity: 'error' | 'warning';
  code: ProblemCode;
  message: string;
  /** Where in the pack, such as `events[3].options[0].effects[1]`. */
  path: string;
  /** A misspelt word, and the one that was probably meant. */
  suggestion?: { wrong: string; meant: string };
}

/** A point inside an expression or a text. */
export interface Spot {
  text: string;
  offset: number;
}

export type Locate = (place: Place, spot?: Spot) => Position;

// Past this many problems nobody reads the suggestions, and each one searches every name.
const MAX_SUGGESTIONS = 300;

/** Collects a pack's problems, so that all of them can be told at once. */
export class Problems {
  readonly list: Problem[] = [];
  private readonly faultyPaths = new Set<string>();
  private readonly told = new Set<string>();
  private readonly misspellings = new Map<string, Set<string>>();
  private readonly locate: Locate;

  constructor(locate: Locate = (_, spot) => (spot ? { column: spot.offset + 1 } : {})) {
    this.locate = locate;
  }

  error(code: ProblemCode, place: Place, message: string, spot?: Spot): void {
    this.add('error', code, place, message, spot);
  }

  warn(code: ProblemCode, place: Place, message: string, spot?: Spot): void {
    this.add('warning', code, place, message, spot);
  }

  /** Says nothing more of this place: a stand-in is there now, and its faults are not the author's. */
  mute(place: Place): void {
    this.faultyPaths.add(formatPlace(place));
  }

  /** A sentence to add to a message, or nothing when no name is close. */
  suggest(word: string, names: Iterable<string>): string {
    const closest = this.list.length < MAX_SUGGESTIONS ? findClosest(word, names) : undefined;
    return closest === undefined ? '' : this.correct(word, closest);
  }

  /** A sentence to add to a message, whose problem then carries both words. */
  correct(wrong: string, meant: string): string {
    this.misspellings.set(meant, (this.misspellings.get(meant) ?? new Set<string>()).add(wrong));
    return ` Did you mean "${meant}"?`;
  }

  private add(
    severity: Problem['severity'],
    code: ProblemCode,
    place: Place,
    message: string,
    spot?: Spot,
  ): void {
    const path = formatPlace(place);
    const isMuted = place.some((_, index) =>
      this.faultyPaths.has(formatPlace(place.slice(0, index + 1))),
    );
    const key = `${path} ${spot?.offset} ${message}`;
    if (isMuted || this.told.has(key)) {
      return;
    }
    this.told.add(key);
    const meant = /Did you mean "([^"]*)"\?/.exec(message)?.[1] ?? '';
    const wrong = [...(this.misspellings.get(meant) ?? [])].find((word) =>
      message.includes(`"${word}"`),
    );
    const suggestion = wrong === undefined ? {} : { suggestion: { wrong, meant } };
    this.list.push({ severity, code, message, path, ...this.locate(place, spot), ...suggestion });
  }
}

export function formatPlace(place: Place): string {
  return place
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
    .join('')
    .replace(/^\./, '');
}

const MAX_WORD_LENGTH = 200;

export function findClosest(word: string, names: Iterable<string>): string | undefined {
  if (word.length > MAX_WORD_LENGTH) {
    return undefined;
  }
  let closest: string | undefined;
  let least = Math.max(2, Math.floor(word.length / 3)) + 1;
  for (const name of names) {
    // A path that lacks only its beginning, such as "craft" for "skills.craft", is as good as found.
    const edits = name.endsWith(`.${word}`) ? 1 : distance(word.toLowerCase(), name.toLowerCase());
    if (edits < least && edits < name.length) {
      closest = name;
      least = edits;
    }
  }
  return closest;
}

/** One line in the form that editors and terminals turn into a link. */
export function formatProblem(problem: Problem): string {
  const { severity, message, path, file, line, column, sheet, cell } = problem;
  const inner = cell
    ? [sheet ? `${sheet}!${cell}` : cell]
    : line === undefined
      ? []
      : [line, column];
  const position = [file, ...inner].filter((part) => part !== undefined).join(':');
  const place = line === undefined ? [position, path].filter(Boolean).join(': ') : position;
  return `${place ? `${place}: ` : ''}${severity}: ${message}`;
}

const MAX_QUOTED_LENGTH = 60;

/** A value as a message names it. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') {
    const cut = value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value;
    return `the text "${cut}"`;
  }
  if (typeof value === 'number' || typeof value === 'boolean') {
    return String(value);
  }
  if (value === null || value === undefined) {
    return 'empty';
  }
  if (typeof value === 'object') {
    return Array.isArray(value) ? 'a list' : 'a map';
  }
  return `a ${typeof value}`;
}

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
