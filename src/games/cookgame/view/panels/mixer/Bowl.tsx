import { ArrowRight, Heart } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { RollingNumber } from '../../../../../shell/ui/RollingNumber';
import { CUSTOMERS } from '../../../content/people/customers';
import { BASES } from '../../../content/products/bases';
import { EFFECTS } from '../../../content/products/effects';
import { MOST_EFFECTS, type Change } from '../../../sim/mixing/engine';
import { valueOf } from '../../../sim/mixing/products';
import type { MixPreview } from '../../../sim/mixing/workbench';
import type { Batch } from '../../../sim/state/state';
import { EffectChip, Multiplied } from '../../art/EffectChip';
import { Goo } from '../../art/Goo';
import { ItemArt } from '../../art/ItemArt';
import { Portrait } from '../../art/Portrait';
import { useGame } from '../../store';
import { fansOf } from '../people/fans';
import './bowl.css';

const MOST_FANS = 5;
const SPLASHES = 14;

/** A word on the most striking thing that has just happened, or else on the product itself. */
function blurbOf({ baseId }: Batch, { steps, effects }: MixPreview): string {
  const changes = steps.at(-1)?.changes ?? [];
  const newcomer =
    changes.find((change) => 'to' in change) ?? changes.find(({ kind }) => kind === 'added');
  const id = newcomer ? ('to' in newcomer ? newcomer.to : newcomer.effect) : effects[0];
  return id ? `${EFFECTS.get(id).name}: ${EFFECTS.get(id).blurb}` : BASES.get(baseId).blurb;
}

function Happening({ change }: { change: Change }): ReactNode {
  if ('from' in change) {
    return (
      <li className="happening-transformed">
        <s>
          <EffectChip id={change.from} />
        </s>
        <ArrowRight
          aria-label={change.kind === 'merged' ? 'merges into' : 'becomes'}
          size={16}
          strokeWidth={3}
        />
        <Multiplied id={change.to} />
      </li>
    );
  }
  return (
    <li className={`happening-${change.kind}`}>
      <b>{change.kind === 'added' ? '+' : 'No room:'}</b>
      <Multiplied id={change.effect} />
    </li>
  );
}

/** The effects that the last additive left alone, then what it did. */
function Effects({ preview }: { preview: MixPreview }): ReactNode {
  const changes = preview.steps.at(-1)?.changes ?? [];
  const changed = new Set(changes.map((change) => ('from' in change ? change.to : change.effect)));
  return (
    <ul
      className="bowl-effects"
      aria-label={`Effects, ${preview.effects.length} of ${MOST_EFFECTS}`}
    >
      {preview.effects
        .filter((id) => !changed.has(id))
        .map((id) => (
          <li key={id}>
            <Multiplied id={id} />
          </li>
        ))}
      {changes.map((change) => (
        <Happening key={JSON.stringify(change)} change={change} />
      ))}
      {preview.steps.length > 0 && changes.length === 0 && <li>Nothing happens.</li>}
    </ul>
  );
}

interface Props {
  batch: Batch;
  preview: MixPreview;
  /** The additives that have been dropped in, as opposed to merely pointed at. */
  queue: readonly string[];
  /** How many mixes have been made since the panel opened. Each sets off a splash. */
  mixes: number;
  caption: string;
  /** What the last mix put in the journal. */
  discoveries: readonly string[];
}

export function Bowl({ batch, preview, queue, mixes, caption, discoveries }: Props): ReactNode {
  const fans = useGame((state) => fansOf(state, preview.effects).slice(0, MOST_FANS));
  const gain = preview.value - valueOf(batch);
  const last = queue.at(-1);
  return (
    <section className="spotlight bowl" aria-label="The mix">
      <p key={caption} className="bowl-caption" role="status">
        {caption}
      </p>
      <div className="bowl-stage">
        <div
          key={`${mixes} ${queue.length}`}
          className={`bowl-scene ${last ? 'plopped' : mixes > 0 ? 'whisked' : ''}`}
        >
          {last && (
            <span className="bowl-dropped">
              <ItemArt id={last} size={64} />
            </span>
          )}
          <span className="bowl-goo">
            <Goo baseId={batch.baseId} effects={preview.effects} size={220} alive />
          </span>
          <span
            className="bowl-dish"
            title={`${preview.effects.length} of ${MOST_EFFECTS} effects`}
          >
            {Array.from({ length: MOST_EFFECTS }, (_, place) => (
              <b
                key={place}
                style={{ background: EFFECTS.find(preview.effects[place] ?? '')?.color }}
              />
            ))}
          </span>
          {Array.from({ length: SPLASHES }, (_, index) => {
            const effect = preview.effects[index % preview.effects.length];
            const style = {
              '--turn': `${(index / SPLASHES) * 240 - 120}deg`,
              background: effect && EFFECTS.get(effect).color,
            };
            return <i key={index} style={style as CSSProperties} />;
          })}
        </div>
      </div>
      <p className="bowl-value">
        <RollingNumber value={preview.value} format={formatMoney} />
        <small>a unit</small>
        {gain !== 0 && (
          <b className={gain > 0 ? 'good' : 'bad'}>
            {gain > 0 ? `+${formatMoney(gain)}` : formatMoney(gain)}
          </b>
        )}
      </p>
      {fans.length > 0 && (
        <p
          className="bowl-fans"
          role="img"
          aria-label={`Loved by ${fans.map((id) => CUSTOMERS.get(id).name).join(', ')}`}
        >
          <Heart aria-hidden size={20} fill="#ff7d9c" />
          <small>Loved by</small>
          {fans.map((id) => (
            <span key={id} title={`${CUSTOMERS.get(id).name} would love it`}>
              <Portrait id={id} expression="delighted" size={36} />
            </span>
          ))}
        </p>
      )}
      {preview.steps.length === 0 && discoveries.length > 0 && (
        <p key={mixes} className="bowl-stamp" role="status">
          {discoveries.map((line) => (
            <span key={line}>{line}</span>
          ))}
        </p>
      )}
      <Effects preview={preview} />
      <p className="bowl-blurb">{blurbOf(batch, preview)}</p>
    </section>
  );
}
