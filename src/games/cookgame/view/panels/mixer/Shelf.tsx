import { Bird, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { ADDITIVES, NEVER_ON_SALE } from '../../../content/products/additives';
import { hasLuxury } from '../../../sim/career/perks';
import { hasFeature } from '../../../sim/career/ranks';
import { previewMix } from '../../../sim/mixing/workbench';
import { playerScore } from '../../../sim/showdowns/judging';
import type { Batch, ReadonlyState } from '../../../sim/state/state';
import { deliveredPrice } from '../../../sim/stock/shops';
import { supplyOf } from '../../../sim/stock/supplies';
import { placeName } from '../../../text/names';
import { EffectChip } from '../../art/EffectChip';
import { ItemArt } from '../../art/ItemArt';
import { refuse, sendCommand, useGame } from '../../store';
import { leadTo } from '../lesson';
import { useBriefId } from './use-brief';

const MOST_ORDERED = 10;

interface Offering {
  id: string;
  left: number;
  gain: number;
  transforms: boolean;
  /** What it would turn something into, or else add. */
  brings: string | undefined;
  /** What the next showdown's judges would make of the difference. */
  marks: number;
}

function offeringsOf(state: ReadonlyState, batch: Batch, queue: readonly string[]): Offering[] {
  const before = previewMix(state, batch, queue);
  const score = (effects: readonly string[]): number =>
    state.showdown ? playerScore(state.showdown, effects) : 0;
  return ADDITIVES.all
    .filter(({ id, rank }) => rank <= state.rank || supplyOf(state, id) > 0)
    .map(({ id }) => {
      const { value, steps, effects } = previewMix(state, batch, [...queue, id]);
      const { changes } = steps.at(-1)!;
      const [result] = changes.flatMap((change) =>
        change.kind === 'transformed' ? change.to : [],
      );
      return {
        id,
        left: supplyOf(state, id) - queue.filter((queued) => queued === id).length,
        gain: value - before.value,
        brings: result ?? effects.find((each) => !before.effects.includes(each)),
        marks: score(effects) - score(before.effects),
        transforms: changes.some((change) => 'from' in change),
      };
    });
}

function Gain({ gain, transforms }: Offering): ReactNode {
  return (
    <b className={gain > 0 ? 'good' : gain < 0 ? 'bad' : ''}>
      {transforms && <Sparkles aria-label="Transforms an effect" size={13} fill="#ffc233" />}
      {gain === 0 ? (
        <span className="aside">No gain</span>
      ) : (
        `${gain > 0 ? '+' : ''}${formatMoney(gain)}`
      )}
    </b>
  );
}

/** For a brief, money is beside the point. */
function Outcome({ brings, marks, transforms, judged }: Offering & { judged: boolean }): ReactNode {
  return (
    <span className="jar-outcome" data-transforms={transforms || undefined}>
      {brings ? <EffectChip id={brings} /> : 'No change'}
      {judged && marks !== 0 && (
        <b className={`badge ${marks > 0 ? 'good' : 'bad'}`}>
          {marks > 0 ? '+' : '−'}
          {Math.abs(marks)}
        </b>
      )}
    </span>
  );
}

interface Props {
  batch: Batch;
  queue: readonly string[];
  /** With the pigeon, what is lacking is ordered when it is made. */
  ordersAhead: boolean;
  /** The jar that a new player should press next. */
  beckoningId: string | undefined;
  onPoint(additiveId: string | null): void;
  onPick(additiveId: string): void;
}

/** The additives. Those at hand say what they would do to the value, and the pigeon refills the rest. */
export function Shelf({
  batch,
  queue,
  ordersAhead,
  beckoningId,
  onPoint,
  onPick,
}: Props): ReactNode {
  const offerings = useGame((state) => offeringsOf(state, batch, queue));
  const hasPigeon = useGame((state) => hasLuxury(state, 'pigeon'));
  const mayTry = useGame((state) => hasFeature(state, 'favours'));
  const briefId = useBriefId();
  const amount = Math.min(batch.amount, MOST_ORDERED);

  const refill = (itemId: string): void => {
    const { name, shopId, rank } = ADDITIVES.get(itemId);
    if (hasPigeon || rank === NEVER_ON_SALE) {
      sendCommand({ type: 'buy', itemId, amount, deliver: true });
    } else if (queue.includes(itemId)) {
      refuse(`Your last ${name} is already in the bowl.`);
    } else {
      refuse(`You have no ${name} to add. ${placeName(shopId)} sells it.`);
    }
  };

  return (
    <div className="shelf" role="group" aria-label="Additives">
      {offerings.map((offering) => {
        const { id, left } = offering;
        const { name, baseEffect, rank } = ADDITIVES.get(id);
        const stocked = left > 0 || (ordersAhead && hasPigeon && rank !== NEVER_ON_SALE);
        // A riddle can be worked out before its jars are bought.
        const usable = stocked || (mayTry && !hasPigeon && rank !== NEVER_ON_SALE);
        return (
          <button
            key={id}
            type="button"
            className={`card jar ${stocked && id === beckoningId ? 'beckons' : ''}`}
            ref={stocked && id === beckoningId ? leadTo : undefined}
            data-first={stocked || undefined}
            data-locked={stocked ? undefined : ''}
            onPointerEnter={({ pointerType }) => usable && pointerType === 'mouse' && onPoint(id)}
            onPointerLeave={() => onPoint(null)}
            onClick={() => (usable ? onPick(id) : refill(id))}
          >
            <ItemArt id={id} size={42} />
            <span className="jar-name">{name}</span>
            {usable && briefId ? (
              <Outcome {...offering} judged={briefId === 'showdown'} />
            ) : (
              <>
                {(stocked || !hasPigeon) && <EffectChip id={baseEffect} />}
                {stocked && <Gain {...offering} />}
              </>
            )}
            <span className="badge">{Math.max(0, left)}</span>
            {!stocked && hasPigeon && (
              <span className="chip" title={`Send the pigeon for ${amount}`}>
                <Bird aria-label="By pigeon" size={14} /> {amount}:{' '}
                {formatMoney(deliveredPrice(id, amount))}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
