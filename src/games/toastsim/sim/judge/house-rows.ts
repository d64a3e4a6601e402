import { MESS, TOGETHER } from '../../content/judge';
import { MESS_REMARKS, TOGETHER_REMARKS } from '../../content/remarks/house';
import { banded, marked, type Row } from './row';

export function messRow(mess: number): Row {
  const row = marked(mess, MESS);
  const reading = row.score === 1 ? 'tidy' : row.score > 0.5 ? 'spattered' : 'a disgrace';
  return { label: 'Mess', group: 'The Bench', ...row, reading, remarks: MESS_REMARKS };
}

/** For the second of two plates, by how long the first has been kept waiting. */
export function togetherRow(seconds: number): Row {
  const { band, weight } = TOGETHER;
  return {
    label: 'Together',
    group: 'The Service',
    ...banded(seconds, band, [0, band.high + band.slack]),
    reading: `${Math.round(seconds)} s apart`,
    weight,
    remarks: TOGETHER_REMARKS,
  };
}
