import type { ReactNode } from 'react';
import { t } from '../language/language';
import { usePage } from '../page/context';
import { useChallenge } from '../page/challenges';
import type { Challenge } from './challenge';
import './sharing.css';

/** The player's score beside the sender's, if `played` is the challenge that this slot came from. */
export function ChallengeScores({ played }: { played: Required<Challenge> }): ReactNode {
  const { challenges } = usePage().definition;
  const { mode, seed, score } = useChallenge() ?? {};
  if (!challenges || score === undefined || mode !== played.mode || seed !== played.seed) {
    return null;
  }
  const lead = Math.sign(played.score - score);
  return (
    <section className="shell-versus" aria-label={t('shell.challenge.label')}>
      <p data-ahead={lead >= 0 || undefined}>
        {t('shell.challenge.you')} <b>{challenges.formatScore(played.score, mode)}</b>
      </p>
      <strong>
        {[t('shell.challenge.lost'), t('shell.challenge.tied'), t('shell.challenge.won')][lead + 1]}
      </strong>
      <p data-ahead={lead <= 0 || undefined}>
        {t('shell.challenge.toBeat')} <b>{challenges.formatScore(score, mode)}</b>
      </p>
    </section>
  );
}
