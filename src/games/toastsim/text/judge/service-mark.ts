import type { DeepReadonly } from '../../../../core/deep-readonly';
import { outOfHundred } from '../../sim/judge/verdict';
import { statistics } from '../../sim/parts/statistics';
import { isFailed, type Service } from '../../sim/service/service';
import { customerOf } from '../customers';

/** A stranger goes by a description, which loses its capital where a regular's name does not. */
function inSentence(name: string): string {
  return name.replace(/^(An?|The|Somebody’s) /, (opening) => opening.toLowerCase());
}

/** How a service came by its mark, which is not the mark of the plate on the scorecard. */
export function explainServiceMark(service: DeepReadonly<Service>): string {
  const { inspected, marks } = service;
  const his =
    inspected?.verdict &&
    `The plate that he took, ${inSentence(customerOf(inspected).name)}’s, got ${outOfHundred(inspected.verdict)}`;
  if (isFailed(service)) {
    return `Three walkouts, so no marks.${his ? ` ${his}.` : ''}`;
  }
  if (!his) {
    return 'No plate went out, so no marks.';
  }
  const average = outOfHundred({ mark: statistics(marks).mean });
  return `${his}. That is half the mark, and everyone’s average of ${average} is the rest.`;
}
