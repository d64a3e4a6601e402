import * as z from 'zod';
import { nextInteger, type Random } from '../../../../core/random';
import { GRADE_FLOORS, GRADES, HELPED_CEILING, type Grade } from '../../content/judge';
import { NOTE_CHOICES } from '../../content/menu/specials';
import { isInBand } from '../parts/band';
import { shareSchema } from '../parts/field';
import { rowSchema, type Row, type ScoredRow } from './row';

export const gradeSchema = z.enum(GRADES);

export const verdictSchema = z.object({
  grade: gradeSchema,
  mark: shareSchema,
  rows: z.array(rowSchema),
  /** The index of the row that cost most, or null for an S. */
  worst: z.int().min(0).nullable(),
  /** Which of his lines on that subject he used. They go round. */
  line: z.int().min(0),
});

export type Verdict = z.infer<typeof verdictSchema>;

function cost({ score, weight }: Row): number {
  return weight * (1 - score);
}

export function isAtLeast(grade: Grade, floor: Grade): boolean {
  return GRADE_FLOORS[grade] >= GRADE_FLOORS[floor];
}

/** Each fault takes its share of what is left, so that no virtue can hide a disaster. */
export function markOf(rows: readonly Row[]): number {
  const kept = rows.reduce((left, row) => left * (1 - cost(row)), 1);
  const ceiling = kept < GRADE_FLOORS.S ? Math.max(kept, HELPED_CEILING) : 1;
  return Math.min(
    ceiling,
    rows.reduce((sum, row) => sum + (row.bonus ?? 0), kept),
  );
}

export function gradeOf(mark: number): Grade {
  return GRADES.find((grade) => mark >= GRADE_FLOORS[grade]) ?? 'F';
}

/** It missed only the heart of its band, so the row's own remarks would be too harsh. */
export function isNearMiss({ meter }: Row): boolean {
  return Boolean(meter?.heart && isInBand(meter, meter.value));
}

export function worstOf<Judged extends Row>(rows: readonly Judged[]): Judged | undefined {
  return rows.toSorted((a, b) => cost(b) - cost(a))[0];
}

/** `said` counts his remarks by subject, so that he gets through them all before he repeats one. */
export function passVerdict(
  rows: ScoredRow[],
  said: Record<string, number>,
  random: Random,
): Verdict {
  const mark = markOf(rows);
  const grade = gradeOf(mark);
  const worst = grade === 'S' ? undefined : worstOf(rows);
  const subject = !worst ? 'praise' : isNearMiss(worst) ? 'near-miss' : worst.id;
  const line = (said[subject] ?? nextInteger(random, 0, NOTE_CHOICES)) + 1;
  said[subject] = line;
  return { grade, mark, rows, worst: worst ? rows.indexOf(worst) : null, line };
}

export function outOfHundred({ mark }: Pick<Verdict, 'mark'>): number {
  return Math.floor(mark * 100);
}

/** The marks that each group cost, in whole numbers that add up to all that was lost. */
export function lossesByGroup(verdict: Pick<Verdict, 'mark' | 'rows'>): Map<string, number> {
  const costs = new Map<string, number>();
  let total = 0;
  for (const row of verdict.rows) {
    costs.set(row.group, (costs.get(row.group) ?? 0) + cost(row));
    total += cost(row);
  }
  const marksFor = (share: number): number =>
    Math.round(((100 - outOfHundred(verdict)) * share) / (total || 1));
  const losses = new Map<string, number>();
  let counted = 0;
  for (const [group, share] of costs) {
    losses.set(group, marksFor(counted + share) - marksFor(counted));
    counted += share;
  }
  return losses;
}

/** A group is as good as the worst row under it, and 1 if there are none. */
export function groupScore(rows: readonly ScoredRow[], group: string): number {
  return Math.min(1, ...rows.filter((row) => row.group === group).map(({ score }) => score));
}
