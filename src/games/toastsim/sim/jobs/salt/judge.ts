import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { lerp } from '../../../../../core/maths';
import {
  GARNISHES,
  SALT_DOSE,
  SALT_MARKS,
  SALTS,
  SOAK,
  type GarnishId,
  type SaltId,
} from '../../../content/jobs/salt/salt';
import { dosed, under, type Finding, type Row } from '../../judge/row';
import { scoreDose } from '../../parts/dose';
import { statistics } from '../../parts/statistics';
import { garnishOf, landedAt, massOf, type Pinch, type SaltWork } from './work';

function doseFinding(pinches: Pinch[], weight: number, dose = SALT_DOSE): Finding {
  const mass = massOf(pinches);
  return dosed(mass, dose, scoreDose(dose, mass).ruined ? SALT_MARKS.ruined.weight : weight);
}

function timingScore({ salt, when, soakSeconds }: Pinch, meat: boolean): number {
  const soaks = meat && when === 'cooking';
  const soaked = soaks ? lerp(SOAK.late, 1, Math.min(1, soakSeconds / SOAK.seconds)) : 1;
  return SALTS[salt as SaltId].scores[when] * soaked;
}

/** The salt that counts as seasoning: all but the flakes at the pass. */
export function seasoningOf(work: DeepReadonly<SaltWork>): Pinch[] {
  return [
    ...landedAt(work, 'cooking'),
    ...landedAt(work, 'pass').filter(({ salt }) => salt === 'table'),
  ];
}

export function flakesOf(work: DeepReadonly<SaltWork>): Pinch[] {
  return landedAt(work, 'pass').filter(({ salt }) => salt === 'flake');
}

function garnishFinding(work: DeepReadonly<SaltWork>, garnish: GarnishId): Finding {
  const { dose, weight } = GARNISHES[garnish];
  return doseFinding(garnishOf(work), weight, dose);
}

/** Flakes at the pass are a finish with a dose of its own, unless they are all the salt there is. */
export function judgeSalt(work: DeepReadonly<SaltWork>, meat: boolean): Row[] {
  const [seasoning, flakes] = [seasoningOf(work), flakesOf(work)];
  const salted = seasoning.length > 0;
  const finish = doseFinding(flakes, SALT_MARKS.finish.weight);
  const timing = statistics(seasoning.map((pinch) => timingScore(pinch, meat))).mean;
  return under('season', {
    salt:
      (salted || work.seasoned) && doseFinding(salted ? seasoning : flakes, SALT_MARKS.dose.weight),
    timing: salted && { score: timing, meter: null, ...SALT_MARKS.timing },
    flakes: (flakes.length > 0 || work.flakes) && {
      ...finish,
      ...(finish.score === 1 && { bonus: SALT_MARKS.finish.bonus }),
    },
    ...(work.garnish && { [work.garnish]: garnishFinding(work, work.garnish) }),
  });
}
