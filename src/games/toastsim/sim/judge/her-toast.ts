import type { DeepReadonly } from '../../../../core/deep-readonly';
import { HER_TOAST } from '../../content/judge';
import { worksOf } from '../jobs/job';
import { coverageOf, purityOf } from '../jobs/toast/slice';
import { scrapedOff, type ToastWork } from '../jobs/toast/work';
import type { Ticket } from '../shift/ticket';

/** `hers`, or the first way in which a slice is not. */
const LIKENESSES = ['hers', 'pale', 'cinder', 'scraped', 'spread', 'bare', 'neat'] as const;
export type Likeness = (typeof LIKENESSES)[number];

export function likenessOf(ticket: DeepReadonly<Ticket>): Likeness {
  const [work] = worksOf<ToastWork>(ticket, 'toast');
  if (!work) {
    return 'pale';
  }
  const { slice, toaster } = work;
  const { browning, coverage, leastButter, mostScraped } = HER_TOAST;
  const faults: [Likeness, boolean][] = [
    ['spread', purityOf(slice, 'soft-butter') < leastButter],
    ['pale', toaster.aroma < browning.low],
    ['cinder', toaster.aroma > browning.high],
    ['scraped', scrapedOff(work) > mostScraped],
    ['bare', coverageOf(slice) < coverage.low],
    ['neat', coverageOf(slice) > coverage.high],
  ];
  return faults.find(([, found]) => found)?.[0] ?? 'hers';
}
