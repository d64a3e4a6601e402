import { lerp } from '../../../../../core/maths';
import { SALT_REMARKS } from '../../../content/remarks/salt';
import { SALT_DOSE, SALT_MARKS, SALTS, SOAK } from '../../../content/jobs/salt/salt';
import type { Row } from '../../judge/row';
import { scoreDose } from '../../parts/dose';
import { statistics } from '../../parts/statistics';
import { STEAK_GROUPS } from '../steak/judge';
import { landedAt, massOf, type Pinch, type SaltWork } from './work';

const group = STEAK_GROUPS.season;
const [low, high] = SALT_DOSE.band;

function doseRow(label: string, pinches: Pinch[], weight: number): Row {
  const value = massOf(pinches);
  const { score, ruined } = scoreDose(SALT_DOSE, value);
  const count = ['none', '1 pinch'][pinches.length] ?? `${pinches.length} pinches`;
  const salty = ruined ? SALT_REMARKS.ruined : SALT_REMARKS.salty;
  return {
    label,
    group,
    score,
    meter: { value, low, high, min: 0, max: SALT_DOSE.ruin },
    weight: ruined ? SALT_MARKS.ruined.weight : weight,
    reading: ruined ? 'the Dead Sea Incident' : count,
    remarks: value > high ? salty : SALT_REMARKS.bland,
  };
}

function timingScore({ salt, when, soakSeconds }: Pinch, meat: boolean): number {
  const soaks = meat && when === 'cooking';
  const soaked = soaks ? lerp(SOAK.late, 1, Math.min(1, soakSeconds / SOAK.seconds)) : 1;
  return SALTS[salt].scores[when] * soaked;
}

function timingRow(pinches: Pinch[], meat: boolean): Row {
  const score = statistics(pinches.map((pinch) => timingScore(pinch, meat))).mean;
  const row = { label: 'Timing', group, score, meter: null, ...SALT_MARKS.timing };
  if (pinches.some(({ salt, when }) => salt === 'flake' && when === 'cooking')) {
    return { ...row, reading: 'the Drowning of the Flakes', remarks: SALT_REMARKS.flakesInPan };
  }
  if (pinches.some(({ salt, when }) => salt === 'table' && when === 'pass')) {
    return { ...row, reading: 'table salt at the pass', remarks: SALT_REMARKS.late };
  }
  return {
    ...row,
    reading: score < 1 ? 'just in time' : 'well judged',
    remarks: SALT_REMARKS.late,
  };
}

function withBonus(row: Row): Row {
  return row.score === 1 ? { ...row, bonus: SALT_MARKS.finish.bonus } : row;
}

/** Flakes at the pass are a finish with a dose of its own, unless they are all the salt there is. */
export function judgeSalt(work: SaltWork, meat: boolean): Row[] {
  const atPass = landedAt(work, 'pass');
  const flakes = atPass.filter(({ salt }) => salt === 'flake');
  const seasoning = [
    ...landedAt(work, 'cooking'),
    ...atPass.filter(({ salt }) => salt === 'table'),
  ];
  const rows: Row[] = [];
  if (seasoning.length > 0) {
    rows.push(doseRow('Salt', seasoning, SALT_MARKS.dose.weight), timingRow(seasoning, meat));
  } else if (work.seasoned) {
    rows.push(doseRow('Salt', flakes, SALT_MARKS.dose.weight));
  }
  if (flakes.length > 0 || work.flakes) {
    rows.push(withBonus(doseRow('Flakes', flakes, SALT_MARKS.finish.weight)));
  }
  return rows;
}
