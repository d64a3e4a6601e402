import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { Button } from '../../../../../shell/ui/Button';
import { DISTRICT_TERMS } from '../../../content/career/estate';
import { CUSTOMERS } from '../../../content/people/customers';
import { ADDITIVES } from '../../../content/products/additives';
import { BASES } from '../../../content/products/bases';
import { STOCK } from '../../../content/tuning';
import { openGoals } from '../../../sim/career/goals';
import type { ReadonlyState } from '../../../sim/state/state';
import { batchesOf } from '../../../sim/stock/batches';
import { priceOf, shopStock, type ShelfItem } from '../../../sim/stock/shops';
import { supplyOf } from '../../../sim/stock/supplies';
import { placeOf } from '../../../sim/town/places';
import { currentGoal } from '../../../text/guide/goals';
import { hasPlainTub } from '../../../text/guide/targets';
import { explain, whyNot } from '../../../text/rejections';
import { Multiplied } from '../../art/EffectChip';
import { ItemArt } from '../../art/ItemArt';
import { Portrait } from '../../art/Portrait';
import { closePanel, sendCommand, useGame, useSession } from '../../store';
import { Panel } from '../kit/Panel';
import { leadPadTo, lessonOf } from '../lesson';
import { fansOf } from '../people/fans';
import { PigeonPost } from './PigeonPost';
import { RecipeBaskets } from './RecipeBaskets';
import './shop.css';

const AMOUNTS = [1, 5, 20];
const MOST_FANS = 2;

/** What a new player should press next: an item, the way out, or nothing. */
function nextPress(state: ReadonlyState): string | null {
  const additiveIds = lessonOf(state);
  if (additiveIds.length === 0) {
    if (openGoals(state)[0]?.id === 'first-plant' && supplyOf(state, 'moss-button') === 0) {
      return 'moss-button';
    }
    const { additiveId } = currentGoal(state);
    if (!additiveId) {
      return null;
    }
    const tub = hasPlainTub(state) ? null : 'mumblemoss';
    return supplyOf(state, additiveId) === 0 ? additiveId : tub;
  }
  if (batchesOf(state, 'tub').length === 0) {
    return 'mumblemoss';
  }
  return additiveIds.find((id) => supplyOf(state, id) === 0) ?? 'leave';
}

function Adds({ effectId }: { effectId: string }): ReactNode {
  const fans = useGame((state) => fansOf(state, [effectId]).slice(0, MOST_FANS));
  return (
    <>
      <Multiplied id={effectId} />
      <span className="ware-fans">
        {fans.map((id) => (
          <span
            key={id}
            role="img"
            aria-label={`${CUSTOMERS.get(id).name} loves it`}
            title={`${CUSTOMERS.get(id).name} loves it`}
          >
            <Portrait id={id} expression="delighted" size={28} />
          </span>
        ))}
      </span>
    </>
  );
}

function Use({ item: { id, kind } }: { item: ShelfItem }): ReactNode {
  if (kind === 'additive') {
    return <Adds effectId={ADDITIVES.get(id).baseEffect} />;
  }
  const base = BASES.all.find((each) => each.id === id || each.starter.id === id)!;
  const use =
    kind === 'base'
      ? `Sells as ${STOCK.unitsPerTub} × ${formatMoney(base.baseValue)}`
      : `Makes ${base.tubsPerStarter} tubs`;
  return <span className="chip">{use}</span>;
}

interface WareProps {
  item: ShelfItem;
  amount: number;
  returning: boolean;
  deliver: boolean;
  beckons: boolean;
}

function Ware({ item, amount, returning, deliver, beckons }: WareProps): ReactNode {
  const { id, name, blurb, owned } = item;
  const locked = useGame((state) => explain(item.locked, state));
  const count = returning ? Math.max(1, Math.min(amount, owned)) : amount;
  const price = Math.floor(priceOf(id, count, deliver) * (returning ? STOCK.refundShare : 1));
  const trade = (): boolean =>
    sendCommand(
      returning
        ? { type: 'refund', itemId: id, amount: count }
        : { type: 'buy', itemId: id, amount, deliver },
    );
  return (
    <button
      type="button"
      className={`card ware ${beckons ? 'beckons' : ''}`}
      data-locked={locked ?? undefined}
      ref={beckons ? leadPadTo : undefined}
      data-first={beckons || undefined}
      disabled={locked !== null || (returning && (owned === 0 || item.kind === 'base'))}
      onClick={trade}
    >
      <span key={owned} className="ware-picture">
        <ItemArt id={id} size={62} />
      </span>
      <strong>{name}</strong>
      <Use item={item} />
      <span className="aside">{locked ?? blurb}</span>
      <span className="ware-price">
        {returning ? `+${formatMoney(price)}` : formatMoney(price)}
      </span>
      {owned > 0 && (
        <span key={`owned ${owned}`} className="badge">
          Have {owned}
        </span>
      )}
    </button>
  );
}

export function ShopPanel({ shopId, deliver }: { shopId: string; deliver: boolean }): ReactNode {
  const { name, district } = placeOf(shopId);
  const [amount, setAmount] = useState(1);
  const [returning, setReturning] = useState(false);
  const stock = useGame((state) => shopStock(state, shopId));
  const lesson = useGame(nextPress);
  // Nothing may move under a finger that is buying, so what a lesson names is put first from the start.
  const { state: live } = useSession();
  const [named] = useState(() => [...lessonOf(live), nextPress(live)]);
  const placeInLine = ({ id, kind, locked }: ShelfItem): number =>
    locked ? 3 : kind === 'base' ? 0 : named.includes(id) ? 1 : 2;
  const cash = useGame((state) => state.cash);
  const penniless = useGame((state) => whyNot(state, { type: 'scrounge' }) === null);
  return (
    <Panel title={name} tone="butter" showsGoal={!deliver}>
      {deliver && <PigeonPost currentId={shopId} />}
      <div className="row">
        <div className="media shopkeeper">
          <Portrait id={shopId} size={52} />
          <p className="speech">
            {deliver
              ? `The pigeon adds ${STOCK.deliveryMarkup * 100}%. I don’t make the rules.`
              : DISTRICT_TERMS[district].shopkeeperLine}
          </p>
        </div>
        <div className="row" role="group" aria-label="How many at a time">
          {AMOUNTS.map((each) => (
            <Button key={each} aria-pressed={each === amount} onClick={() => setAmount(each)}>
              ×{each}
            </Button>
          ))}
          {!deliver && (
            <Button icon={Undo2} aria-pressed={returning} onClick={() => setReturning(!returning)}>
              Returns
            </Button>
          )}
          <Button
            primary
            ref={lesson === 'leave' ? leadPadTo : undefined}
            className={`shell-button ${lesson === 'leave' ? 'beckons' : ''}`}
            onClick={closePanel}
          >
            Done
          </Button>
        </div>
      </div>
      {penniless && (
        <Button
          primary
          className="shell-button big beckons"
          onClick={() => sendCommand({ type: 'scrounge' })}
        >
          Look pitiful, for a free tub
        </Button>
      )}
      <div className="cards wares">
        {stock
          .toSorted((first, second) => placeInLine(first) - placeInLine(second))
          .map((item) => (
            <Ware
              key={item.id}
              item={item}
              amount={amount}
              returning={returning}
              deliver={deliver}
              beckons={lesson === item.id && item.price <= cash}
            />
          ))}
      </div>
      <RecipeBaskets key={`${shopId} ${amount}`} tubs={amount} deliver={deliver} />
    </Panel>
  );
}
