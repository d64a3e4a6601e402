import { CircleAlert, TriangleAlert, Wand2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import type { Problem } from '../../../pack/problems';
import { useWorkbench, useWorkbenchState } from '../workbench';
import { findFix } from './fixes';

const MAX_LISTED = 50;

export function ProblemList({ onFix }: { onFix(problem: Problem): void }): ReactNode {
  const bench = useWorkbench();
  const problems = useWorkbenchState((state) => state.checked?.problems) ?? [];
  const { files } = bench.session.state;
  if (problems.length === 0) {
    return null;
  }
  const listed = problems
    .toSorted((first, second) => first.severity.localeCompare(second.severity))
    .slice(0, MAX_LISTED);
  const linesByFile = new Map(
    files
      .filter(({ name }) => listed.some(({ file }) => file === name))
      .map(({ name, text }) => [name, text.split('\n')]),
  );
  return (
    <ul className="workshop-problems" aria-label="Problems">
      {listed.map((problem, index) => {
        const { severity, message, file, cell, line = 1 } = problem;
        const Icon = severity === 'error' ? CircleAlert : TriangleAlert;
        const text = linesByFile.get(file ?? '')?.[line - 1];
        return (
          <li key={index} data-severity={severity}>
            <button type="button" onClick={() => bench.reveal(problem)}>
              <Icon role="img" aria-label={severity} size={16} />
              <b>
                {cell
                  ? `${file}, ${cell}`
                  : files.length > 1 && file
                    ? `${file}, line ${line}`
                    : `Line ${line}`}
              </b>
              <span>{message}</span>
            </button>
            {!cell && findFix(problem, text ?? '') && (
              <Button icon={Wand2} onClick={() => onFix(problem)}>
                Fix it
              </Button>
            )}
          </li>
        );
      })}
      {problems.length > MAX_LISTED && <li>And {problems.length - MAX_LISTED} more.</li>}
    </ul>
  );
}
