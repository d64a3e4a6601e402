import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../../../../core/format';
import { useWorkbench, useWorkbenchState } from '../workbench';

const ICONS = { error: CircleAlert, warning: TriangleAlert, none: CircleCheck };

/** The state of the draft in a few words. It leads to the first problem. */
export function CheckStatus(): ReactNode {
  const bench = useWorkbench();
  const problems = useWorkbenchState((state) => state.checked?.problems);
  if (!problems) {
    return <span className="workshop-status">Reading…</span>;
  }
  const errors = problems.filter(({ severity }) => severity === 'error');
  const worst = errors.length > 0 ? errors : problems;
  const [first] = worst;
  const severity = first?.severity ?? 'none';
  const Icon = ICONS[severity];
  const count = formatCount(worst.length, severity === 'error' ? 'mistake' : 'warning');
  return (
    <button
      type="button"
      className="workshop-status"
      data-severity={severity}
      disabled={!first}
      onClick={() => first && bench.reveal(first)}
    >
      <Icon aria-hidden size={16} />
      <span role="status">{first ? count : 'No problems'}</span>
    </button>
  );
}
