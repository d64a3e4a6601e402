import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPercent } from '../../../../core/format';
import { isWaived, nodeStatus } from '../../sim/queries';
import { describeProof } from '../../text/proofs';
import { useGameState } from '../game-view';
import { Meter } from '../parts/Meter';
import { OrderProgress } from './OrderProgress';
import { StopNote } from './StopNote';
import './research.css';

/** The sequence that a proof must see, where it has got to, and why it has stopped. */
export function ProofProgress({ node }: { node: string }): ReactNode {
  const { status, waived, proof } = useGameState((state) => {
    const { secondsLeft, ...rest } = describeProof(state, node);
    return {
      status: nodeStatus(state, node),
      waived: isWaived(state, node),
      proof: { ...rest, secondsLeft: secondsLeft && Math.ceil(secondsLeft) },
    };
  });
  if (waived) {
    return (
      <p className="aside">
        {status === 'done'
          ? 'Granted: the short campaign does not ask for this proof.'
          : 'The short campaign grants this proof as soon as it opens.'}
      </p>
    );
  }
  const live = status === 'open';
  const label =
    proof.rounds > 1
      ? `Round ${Math.min(proof.round + 1, proof.rounds)} of ${proof.rounds}`
      : 'Proof';
  const share = status === 'done' ? 1 : proof.share;
  // A finished sequence would push what still matters off a small screen.
  if (live && proof.order && proof.stage === proof.stages.length) {
    return (
      <div className="proof">
        <OrderProgress order={proof.order} overdrawn={proof.overdrawn} live />
        <StopNote stop={proof} />
      </div>
    );
  }

  return (
    <div className="proof">
      <ol>
        {proof.stages.map(({ text, progress, target }, index) => {
          const met = status === 'done' || index < proof.stage;
          const current = live && index === proof.stage;
          return (
            <li key={index} aria-current={current ? 'step' : undefined} data-met={met || undefined}>
              <span className="proof-mark">
                {met ? <Check size={13} strokeWidth={4} aria-label="Seen" /> : index + 1}
              </span>
              <span>{text}</span>
              {!current && target > 1 && <span>×{target}</span>}
              {current && (
                <b className="shell-number">
                  {progress}/{target}
                  {proof.secondsLeft !== null && `, ${proof.secondsLeft} s`}
                </b>
              )}
            </li>
          );
        })}
      </ol>
      {proof.order && <OrderProgress order={proof.order} overdrawn={proof.overdrawn} live={live} />}
      <Meter
        label={status === 'done' ? 'Proved' : label}
        value={share}
        max={1}
        reading={formatPercent(share)}
      />
      {live && <StopNote stop={proof} />}
    </div>
  );
}
