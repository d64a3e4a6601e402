import type { Diagnostic } from '@codemirror/lint';
import type { Line, Text } from '@codemirror/state';
import type { Problem } from '../../../pack/problems';
import { findFix } from './fixes';

export function toDiagnostic(problem: Problem, text: Text): Diagnostic {
  const { severity, message } = problem;
  const line = lineOf(problem, text);
  const fix = findFix(problem, line.text);
  if (!fix) {
    const from = line.from + Math.min((problem.column ?? 1) - 1, Math.max(0, line.length - 1));
    return { from, to: line.to, severity, message };
  }
  return {
    from: line.from + fix.from,
    to: line.from + fix.to,
    severity,
    message,
    actions: [
      {
        name: fix.insert.includes('\n') ? 'Give it its own line' : `Change to ${fix.insert}`,
        apply: (view, from, to) => view.dispatch({ changes: { from, to, insert: fix.insert } }),
      },
    ],
  };
}

export function lineOf({ line = 1 }: Pick<Problem, 'line'>, text: Text): Line {
  return text.line(Math.min(line, text.lines));
}
