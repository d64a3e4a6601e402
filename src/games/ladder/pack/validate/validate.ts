import { gatherMedia, type Media, type MediaSource } from '../media';
import { Problems, type Locate, type Problem } from '../problems';
import type { Rulebook } from '../rulebook';
import { compileData } from './compile-pack';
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
  const rulebook = compileData(data, problems);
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
