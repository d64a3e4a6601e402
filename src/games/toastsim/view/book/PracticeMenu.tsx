import { useState, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { BREADS, type BreadId } from '../../content/jobs/toast/breads';
import { AMOUNTS, SPREADS, type AmountId, type SpreadId } from '../../content/jobs/toast/spreads';
import { DARKNESS, type DarknessId } from '../../content/jobs/toast/toaster';
import { ticketFor } from '../../content/menu/dishes';
import { toastOrders } from '../../content/menu/orders';
import { PRACTICE_DISHES } from '../../content/menu/practice';
import { idsOf } from '../../sim/parts/ids';
import type { Menu } from '../../sim/shift/menu';
import { PRACTICE_TEXTS } from '../../text/menu/tickets';

import './book.css';

interface ChoiceProps<Id extends string> {
  label: string;
  table: Record<Id, object>;
  value: Id;
  onChange: (value: NoInfer<Id>) => void;
}

function Choice<Id extends string>({ label, table, value, onChange }: ChoiceProps<Id>): ReactNode {
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => onChange(event.target.value as Id)}>
        {idsOf(table).map((id) => (
          <option key={id} value={id}>
            {'name' in table[id] ? String(table[id].name) : id}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Any toast at all, or any station by itself, with nothing going cold. */
export function PracticeMenu({ onChoose }: { onChoose(menu: Menu): void }): ReactNode {
  const [bread, setBread] = useState<BreadId>('white');
  const [darkness, setDarkness] = useState<DarknessId>('golden');
  const [spread, setSpread] = useState<SpreadId>('soft-butter');
  const [amount, setAmount] = useState<AmountId>('regular');
  const makeToast = (): void => {
    const orders = toastOrders({ bread, darkness, spread, amount });
    onChoose({
      mode: 'practice',
      tickets: [{ dish: 'practice-toast', orders }],
    });
  };
  return (
    <>
      <div className="toast-builder">
        <Choice label="Bread" table={BREADS} value={bread} onChange={setBread} />
        <Choice label="Darkness" table={DARKNESS} value={darkness} onChange={setDarkness} />
        <Choice label="Spread" table={SPREADS} value={spread} onChange={setSpread} />
        <Choice label="Amount" table={AMOUNTS} value={amount} onChange={setAmount} />
        <Button primary onClick={makeToast}>
          Make this toast
        </Button>
      </div>
      <div className="book-grid">
        {PRACTICE_DISHES.map((dish) => (
          <Button
            key={dish}
            className="book-entry"
            onClick={() => onChoose({ mode: 'practice', tickets: [ticketFor(dish)] })}
          >
            <b>{PRACTICE_TEXTS[dish][0]}</b>
            <small>{PRACTICE_TEXTS[dish][1]}</small>
          </Button>
        ))}
      </div>
    </>
  );
}
