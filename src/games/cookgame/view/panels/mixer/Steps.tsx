import type { ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { ADDITIVES } from '../../../content/products/additives';
import { costOf } from '../../../sim/mixing/products';
import type { MixStep } from '../../../sim/mixing/workbench';
import { ItemArt } from '../../art/ItemArt';
import { reveal } from '../kit/reveal';

interface Props {
  steps: readonly MixStep[];
  onChange(queue: string[]): void;
}

/** What is in the bowl, in order, with the value after each. A press takes one out again. */
export function Steps({ steps, onChange }: Props): ReactNode {
  const queue = steps.map(({ additiveId }) => additiveId);
  return (
    <div className="row steps">
      {steps.map(({ additiveId, value }, index) => (
        <button
          key={index}
          ref={index === steps.length - 1 ? reveal : undefined}
          type="button"
          className="card"
          aria-label={`Take out ${ADDITIVES.get(additiveId).name}`}
          title="Take it out"
          onClick={() => onChange(queue.toSpliced(index, 1))}
        >
          <ItemArt id={additiveId} size={30} />
          {formatMoney(value)}
        </button>
      ))}
      <span className="aside">
        {steps.length === 0
          ? 'Drop additives in. Nothing is used until you mix, and the order matters.'
          : `Jars cost ${formatMoney(costOf(queue))} a tub`}
      </span>
    </div>
  );
}
