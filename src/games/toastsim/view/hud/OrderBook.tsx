import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePageState } from '../../../../shell/page/page-state';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import { Dialog } from '../../../../shell/ui/Dialog';
import { DAYS } from '../../content/menu/days';
import { dayLabel, dayRank, FIRST_ENDLESS_DAY, recordKey, type Menu } from '../../sim/shift/menu';
import { sendCommand, type KitchenSession } from '../render/controller';
import { PracticeMenu } from '../title/PracticeMenu';
import { todaysOrder } from '../title/use-kitchens';

/** Every day with its best grade, the daily order and the practice kitchen. */
export function OrderBook({
  session,
  onClose,
}: {
  session: KitchenSession;
  onClose(): void;
}): ReactNode {
  const book = useProjection(session, ({ bestGrades, furthestDay }) => ({
    bestGrades,
    furthestDay,
  }));
  // The title's practice kitchen has no save, so a day that was cooked from there would be lost.
  const saved = usePageState(({ play }) => Boolean(play?.autosave));
  const open = (menu: Menu): void =>
    void (sendCommand(session, { type: 'open', menu }) && onClose());
  const endless =
    dayRank(book.furthestDay) < DAYS.length ? String(FIRST_ENDLESS_DAY) : book.furthestDay;
  const entries = [
    ...[...DAYS, { id: endless, title: 'Endless' }].map(({ id, title }) => ({
      label: dayLabel(id),
      title,
      menu: { mode: 'day', id } as const,
      locked: dayRank(id) > dayRank(book.furthestDay),
    })),
    { label: 'Today', title: 'Daily order', menu: todaysOrder(), locked: false },
  ];
  return (
    <Dialog title="The order book" className="book" onClose={onClose}>
      {saved && (
        <div className="book-grid">
          {entries.map(({ label, title, menu, locked }) => {
            const grade = book.bestGrades[recordKey(menu) ?? ''];
            return (
              <Button
                key={recordKey(menu)}
                className="book-entry"
                data-locked={locked || undefined}
                onClick={() => open(menu)}
              >
                <small>{label}</small>
                <b>{title}</b>
                {grade && (
                  <span className="stamp" data-grade={grade}>
                    {grade}
                  </span>
                )}
                {locked && <Lock size={16} role="img" aria-label="locked" />}
              </Button>
            );
          })}
        </div>
      )}
      <h3>The practice kitchen</h3>
      <PracticeMenu onChoose={open} />
    </Dialog>
  );
}
