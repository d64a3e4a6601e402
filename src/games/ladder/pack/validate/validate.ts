import { InputError } from '../../../../core/errors';
import { compileRulebook } from '../compile/compile';
import { gatherMedia, type Media, type MediaSource } from '../media';
import { formatProblem, isMap, Problems, type Locate, type Problem } from '../problems';
import type { Rulebook } from '../rulebook';
import { packSchema, type Pack } from '../schema';
import { checkLanguage } from './language';
import { readShape } from './shape';
import { checkSize } from './size';
import { findWarnings } from './warnings';

export interface Validation {
  /** False when there is an error. Warnings leave a pack playable. */
  ok: boolean;
  problems: Problem[];
}

export interface CheckedPack extends Validation {
  /** Null unless `ok`. */
  rulebook: Rulebook | null;
  media: Media;
}

/** Reports every problem of a pack at once. It takes anything, and never throws. */
export function validatePack(pack: unknown): Validation {
  const { ok, problems } = checkPack(pack);
  return { ok, problems };
}

export function checkPack(data: unknown, locate?: Locate, source?: MediaSource): CheckedPack {
  const problems = new Problems(locate);
  const rulebook = compile(data, problems);
  if (!rulebook) {
    return conclude(problems.list);
  }
  const { media, hashes } = gatherMedia(rulebook.pack, problems, source);
  if (media.size > 0) {
    rulebook.pack = { ...rulebook.pack, media: hashes };
  }
  findWarnings(rulebook, problems);
  return conclude(problems.list, rulebook, media);
}

export function conclude(
  problems: Problem[],
  rulebook: Rulebook | null = null,
  media: Media = new Map(),
): CheckedPack {
  const errors = problems.filter((problem) => problem.severity === 'error');
  const warnings = problems.filter((problem) => problem.severity === 'warning');
  const ok = errors.length === 0;
  return { ok, problems: [...errors, ...warnings], rulebook: ok ? rulebook : null, media };
}

/** Compiles a pack for play, or throws an `InputError` that lists its errors. */
export function compilePack(data: unknown): Rulebook {
  const problems = new Problems();
  return requireRulebook(conclude(problems.list, compile(data, problems)));
}

const MAX_LISTED_ERRORS = 20;

export function requireRulebook({ rulebook, problems }: CheckedPack): Rulebook {
  if (rulebook) {
    return rulebook;
  }
  const errors = problems.filter((problem) => problem.severity === 'error');
  const lines = errors.slice(0, MAX_LISTED_ERRORS).map(formatProblem);
  const count = errors.length === 1 ? 'an error' : `${errors.length} errors`;
  throw new InputError([`This pack has ${count}, so it can't be played.`, ...lines].join('\n'));
}

function compile(data: unknown, problems: Problems): Rulebook | null {
  if (!checkSize(data, problems)) {
    return null;
  }
  if (!isMap(data)) {
    problems.error(
      'wrong-type',
      [],
      'A pack must be a map with "id", "startingStage" and "events".',
    );
    return null;
  }
  const pack = readShape(packSchema, data, [], problems) as Pack;
  checkLanguage(pack, problems);
  return compileRulebook(pack, problems);
}
