import * as z from 'zod';
import { pick, type Random } from '../../../../core/random';
import { GRADE_FLOORS, GRADES, REMARK_MEMORY, type Grade } from '../../content/judge';
import { NEAR_MISS_REMARKS, PRAISE } from '../../content/remarks/house';
import { isInBand } from '../parts/band';
import { scoredRowSchema, type Row, type ScoredRow } from './row';

export const gradeSchema = z.enum(GRADES);

export const verdictSchema = z.object({
  grade: gradeSchema,
  mark: z.number(),
  rows: z.array(scoredRowSchema),
  /** The label of the row that cost most, or null for an S. */
  worst: z.string().nullable(),
  remark: z.string(),
});

export type Verdict = z.infer<typeof verdictSchema>;

function cost({ score, weight }: ScoredRow): number {
  return weight * (1 - score);
}

export function isAtLeast(grade: Grade, floor: Grade): boolean {
  return GRADE_FLOORS[grade] >= GRADE_FLOORS[floor];
}

/** A line that he has not used lately, or failing that the one he used longest ago. */
function chooseRemark(lines: readonly string[], said: string[], random: Random): string {
  const fresh = lines.filter((line) => !said.includes(line));
  const stalest = said.find((line) => lines.includes(line));
  const remark = fresh.length === 0 && stalest ? stalest : pick(random, fresh);
  const memory = [...said.filter((line) => line !== remark), remark].slice(-REMARK_MEMORY);
  said.splice(0, said.length, ...memory);
  return remark;
}

/** Each fault takes its share of what is left, so that no virtue can hide a disaster. */
function markOf(rows: readonly ScoredRow[]): number {
  const kept = rows.reduce((left, row) => left * (1 - cost(row)), 1);
  return Math.min(
    1,
    rows.reduce((sum, row) => sum + (row.bonus ?? 0), kept),
  );
}

/** A row's own lines are too harsh for a measure that missed only the heart of its band. */
function remarksOn({ meter, remarks }: Row): readonly string[] {
  return meter?.heart && isInBand(meter, meter.value) ? NEAR_MISS_REMARKS : remarks;
}

export function passVerdict(rows: readonly Row[], said: string[], random: Random): Verdict {
  const mark = markOf(rows);
  const grade = GRADES.find((candidate) => mark >= GRADE_FLOORS[candidate]) ?? 'F';
  const worst = grade === 'S' ? undefined : rows.toSorted((a, b) => cost(b) - cost(a))[0];
  return {
    grade,
    mark,
    rows: rows.map(({ remarks: _remarks, ...row }) => row),
    worst: worst?.label ?? null,
    remark: chooseRemark(worst ? remarksOn(worst) : PRAISE, said, random),
  };
}

export function outOfHundred({ mark }: Verdict): number {
  return Math.floor(mark * 100);
}

/** The marks that each group cost, in whole numbers that add up to all that was lost. */
export function lossesByGroup(verdict: Verdict): Map<string, number> {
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
