import type { StatField } from '../pack/rulebook';
import { holds } from '../pack/values';
import type { Career } from '../sim/career/career';
import { fillText } from './words';

/** The warning that the pack gives now, about one stat or about any. Only the first is told. */
export function findDanger(career: Career, about?: StatField): string | undefined {
  const danger = career.rulebook.dangers.find(
    ({ stat, requires }) => stat === (about ?? stat) && holds(requires, career.values),
  );
  return danger && fillText(career, danger.text);
}
