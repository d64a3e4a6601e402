import { InputError } from '../../../../core/errors';
import { compileRulebook } from '../compile/compile';
import { formatProblem, isMap, Problems, type Problem } from '../problems';
import type { Rulebook } from '../rulebook';
import { packSchema, type Pack } from '../schema';
import { checkLanguage } from './language';
import { readShape } from './shape';
import { checkSize } from './size';

/** The checks that playing needs. A player's page loads these, and not the search for warnings. */

const MAX_LISTED_ERRORS = 20;

/** Compiles a pack for play, or throws an `InputError` that lists its errors. */
export function compilePack(data: unknown): Rulebook {
  const problems = new Problems();
  return requireRulebook({ rulebook: compileData(data, problems), problems: problems.list });
}

export function requireRulebook(checked: {
  rulebook: Rulebook | null;
  problems: Problem[];
}): Rulebook {
  const errors = checked.problems.filter((problem) => problem.severity === 'error');
  if (checked.rulebook && errors.length === 0) {
    return checked.rulebook;
  }
  const lines = errors.slice(0, MAX_LISTED_ERRORS).map(formatProblem);
  const count = errors.length === 1 ? 'an error' : `${errors.length} errors`;
  throw new InputError([`This pack has ${count}, so it can't be played.`, ...lines].join('\n'));
}

export function compileData(data: unknown, problems: Problems): Rulebook | null {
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
