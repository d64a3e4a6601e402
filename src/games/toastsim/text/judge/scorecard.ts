import type { DeepReadonly } from '../../../../core/deep-readonly';
import { formatCountdown } from '../../../../core/format';
import type { ScoredRow } from '../../sim/judge/row';
import { isNearMiss, type Verdict } from '../../sim/judge/verdict';
import type { Ticket, Work } from '../../sim/shift/ticket';
import { inTurn } from '../format';
import { valueOf, type RowText } from '../jobs/job';
import { textOf } from '../jobs/registry';
import { wordFor } from '../words';
import {
  HELP_REMARKS,
  MESS_REMARKS,
  NEAR_MISS_REMARKS,
  PRAISE,
  TOGETHER_REMARKS,
  WAIT_REMARKS,
} from './remarks';

const HOUSE_ROW_TEXTS: Record<string, RowText<unknown>> = {
  mess: {
    label: 'Mess',
    advice: 'It’s hurrying that does it, love.',
    reading: ({ score }) => (score === 1 ? 'tidy' : score > 0.5 ? 'spattered' : 'a disgrace'),
    remarks: () => MESS_REMARKS,
  },
  together: {
    label: 'Together',
    advice: 'Get the second slice down before you spread the first, love.',
    reading: (row) => `${Math.round(valueOf(row))} s apart`,
    remarks: () => TOGETHER_REMARKS,
  },
  wait: {
    label: 'The wait',
    advice: 'Never stand and watch one thing, love. Something else could be on.',
    reading: (row) => formatCountdown(valueOf(row)),
    remarks: () => WAIT_REMARKS,
  },
  help: {
    label: 'The help',
    advice: 'He only gives an S with the help off, love. The lifebelt is its switch.',
    reading: () => 'on, so an A at best',
    remarks: () => HELP_REMARKS,
  },
};

export interface WordedRow extends ScoredRow {
  label: string;
  reading: string;
  /** What it scored, in tenths. The help is a choice and no fault, so it has no such mark. */
  tenths: number | null;
}

/** A verdict as it is read out. `worst` is the label of the row that cost most. */
export interface WordedVerdict extends Pick<Verdict, 'grade' | 'mark'> {
  rows: WordedRow[];
  worst: string | null;
  remark: string;
  advice: string | null;
}

function rowText(
  { id, job }: ScoredRow,
  { works }: DeepReadonly<Ticket>,
): [RowText<DeepReadonly<Work>>, DeepReadonly<Work>] {
  const work = works[job ?? 0]!;
  return [
    (job === null ? HOUSE_ROW_TEXTS : textOf(work).rows)?.[id] as RowText<DeepReadonly<Work>>,
    work,
  ];
}

export function wordRow(row: ScoredRow, ticket: DeepReadonly<Ticket>): WordedRow {
  const [text, work] = rowText(row, ticket);
  return {
    ...row,
    group: wordFor(row.group),
    label: text.label,
    reading: text.reading(row, work, ticket),
    tenths: row.id === 'help' ? null : Math.floor(row.score * 10),
  };
}

export function wordVerdict(
  { grade, mark, rows, worst, line }: DeepReadonly<Verdict>,
  ticket: DeepReadonly<Ticket>,
): WordedVerdict {
  const row = rows[worst ?? -1];
  const [text, work] = row ? rowText(row, ticket) : [];
  const remarks =
    !row || !text || !work ? PRAISE : isNearMiss(row) ? NEAR_MISS_REMARKS : text.remarks(row, work);
  return {
    grade,
    mark,
    rows: rows.map((each) => wordRow(each, ticket)),
    worst: text?.label ?? null,
    remark: inTurn(remarks, line),
    advice: typeof text?.advice === 'function' ? text.advice(work!) : (text?.advice ?? null),
  };
}
