import { Eye, Package, Siren } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { POLICE } from '../../content/tuning';
import type { ReadonlyState } from '../../sim/state/state';
import { ADVICE, bestMove, type Move } from '../../text/police';
import { controls } from '../controls';
import { Meter } from '../panels/kit/Meter';
import { playEffect } from '../sound/effects';
import { useGame } from '../store';
import { Reminders } from './Reminders';

const WANTED_FOR = ['', 'Wanted for a search', 'Wanted for arrest', 'Wanted by the whole force'];

const WOBBLE_WARNING = 0.7;

interface Troubles {
  wanted: number;
  move: Move;
  wobble: number | null;
  escape: number;
  suspicion: number;
  watching: boolean;
}

function alarmsOf(state: ReadonlyState): Troubles {
  const { police, nightRun } = state;
  return {
    wanted: police.wanted,
    move: bestMove(state),
    wobble: nightRun?.carried ? Math.round(nightRun.carried.wobble * 50) / 50 : null,
    escape: police.wanted > 0 ? police.unseenSeconds / (POLICE.escapeSeconds * police.wanted) : 0,
    suspicion: Math.round(police.suspicion),
    watching: police.officers.some(({ mode }) => mode === 'watch'),
  };
}

/** Whatever can't wait. */
export function Alarms(): ReactNode {
  const { wanted, move, wobble, escape, suspicion, watching } = useGame(alarmsOf);
  const watched = wanted === 0 && suspicion > 0;
  const tipping = (wobble ?? 0) > WOBBLE_WARNING;
  useEffect(() => void (tipping && playEffect('flutter')), [tipping]);
  useEffect(() => {
    if (watched) {
      playEffect('hmm');
    }
  }, [watched]);
  return (
    <>
      {wanted > 0 && (
        <section className="plate stack wanted" aria-label="Wanted">
          <strong className="row" role="alert">
            {Array.from({ length: wanted }, (_, level) => (
              <Siren key={level} aria-hidden />
            ))}
            {WANTED_FOR[wanted]}
          </strong>
          <p>
            {ADVICE[move]}{' '}
            {(move === 'run' || move === 'ditch') && <KeyHint controls={controls} action={move} />}
          </p>
          <Meter label="Getting away" share={escape} />
        </section>
      )}
      <div className="row gauges">
        {watched && (
          <section className="plate gauge suspicion" aria-label="Suspicion">
            <Eye aria-hidden size={20} />
            {watching ? 'Seen! Back away, or take cover' : 'The police are losing interest'}
            <Meter label="Suspicion" share={suspicion / 100} color="#ff8a3d" />
          </section>
        )}
        {wobble !== null && (
          <section className="plate gauge suspicion" aria-label="Crate">
            <Package aria-hidden size={20} />
            {wobble > WOBBLE_WARNING ? 'It is going! Stand still.' : 'Steady…'}
            <Meter
              label="Wobble"
              share={wobble}
              color={wobble > WOBBLE_WARNING ? '#f0384f' : undefined}
            />
          </section>
        )}
      </div>
      {wanted === 0 && wobble === null && <Reminders />}
    </>
  );
}
