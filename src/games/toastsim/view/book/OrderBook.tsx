import { Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { Button } from '../../../../shell/ui/Button';
import { Dialog } from '../../../../shell/ui/Dialog';
import { idsOf } from '../../sim/parts/ids';
import { menuSchema, type Menu } from '../../sim/shift/menu';
import { tuneWireless, useProgrammeName } from '../audio/wireless';
import { enter } from '../record/enter';
import type { KitchenSession } from '../session';
import { Catalogue } from './Catalogue';
import { Notebook } from './Notebook';
import { Orders } from './Orders';
import { PracticeMenu } from './PracticeMenu';
import { Regulars } from './Regulars';

const PAGES = {
  orders: 'Orders',
  notebook: 'Notebook',
  regulars: 'Regulars',
  catalogue: 'Catalogue',
  practice: 'Practice',
};

export type BookPage = keyof typeof PAGES;

interface Props {
  session: KitchenSession;
  page: BookPage;
  /** Null shuts the book. */
  onPage(page: BookPage | null): void;
}

/** Everything in the cook's record. The kitchen stands still while it is open. */
export function OrderBook({ session, page, onPage }: Props): ReactNode {
  const programme = useProgrammeName();
  const open = (menu: DeepReadonly<Menu>): void =>
    void enter(session, menuSchema.parse(menu)).then((went) => went && onPage(null));
  return (
    <Dialog title="The order book" className="book" onClose={() => onPage(null)}>
      <div className="book-tabs" role="tablist" aria-label="Pages">
        {idsOf(PAGES).map((id) => (
          <Button
            key={id}
            role="tab"
            aria-selected={id === page}
            data-first={id === page || undefined}
            onClick={() => onPage(id)}
          >
            {PAGES[id]}
          </Button>
        ))}
      </div>
      <div key={page} className="book-page">
        <div role="tabpanel" aria-label={PAGES[page]}>
          {page === 'orders' && <Orders session={session} onChoose={open} />}
          {page === 'notebook' && <Notebook session={session} />}
          {page === 'regulars' && <Regulars session={session} />}
          {page === 'catalogue' && <Catalogue session={session} />}
          {page === 'practice' && <PracticeMenu onChoose={open} />}
        </div>
        <Button icon={Radio} onClick={tuneWireless}>
          Wireless: {programme}
        </Button>
      </div>
    </Dialog>
  );
}
