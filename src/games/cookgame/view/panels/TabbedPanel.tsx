import { useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { currentDevice } from '../../../../shell/input/device';
import { focusFirst } from '../../../../shell/input/focus';
import { Button } from '../../../../shell/ui/Button';
import type { PanelTab } from '../../content/career/goals';
import { openPanel, useGame, type Matter } from '../store';
import { Estate } from './estate/Estate';
import { Journal } from './journal/Journal';
import { Panel, type Tone } from './kit/Panel';
import { Ledger } from './ledger/Ledger';
import { isUnlocked, PAGES } from './pages';
import { People } from './people/People';
import { Phone } from './phone/Phone';
import { Staff } from './staff/Staff';
import { Trouble } from './trouble/Trouble';
import './tabs.css';

const TABS: Record<PanelTab, [tone: Tone, Content: ComponentType]> = {
  journal: ['lilac', Journal],
  phone: ['teal', Phone],
  people: ['peach', People],
  staff: ['butter', Staff],
  estate: ['teal', Estate],
  ledger: ['butter', Ledger],
  trouble: ['coral', Trouble],
};

function Tab({ tab, current }: { tab: PanelTab; current: boolean }): ReactNode {
  const page = PAGES.get(tab);
  const locked = useGame((state) => !isUnlocked(state, page));
  const waiting = useGame((state) => page.waiting?.(state) ?? 0);
  const button = useRef<HTMLButtonElement>(null);
  // The focus follows a page that is turned by its key, or two tabs would look chosen.
  useEffect(() => void (current && button.current?.focus()), [current]);
  return (
    !locked && (
      <Button
        icon={page.icon}
        role="tab"
        aria-selected={current}
        ref={button}
        data-first={current || undefined}
        onClick={() => openPanel({ kind: 'tab', tab })}
      >
        {page.name}
        {waiting > 0 && <span className="badge">{waiting}</span>}
      </Button>
    )
  );
}

/** Everything that can be managed from anywhere, a page to a subject. */
export function TabbedPanel({
  tab,
  matter = 'call',
}: {
  tab: PanelTab;
  matter?: Matter;
}): ReactNode {
  const [tone, Content] = TABS[tab];
  const page = useRef<HTMLDivElement>(null);
  // The page opens at what the player was reminded of, or else at a caller, who will not wait.
  useEffect(() => {
    const card = page.current?.querySelector(`[data-matter=${matter}]`);
    if (card && currentDevice() === 'gamepad') {
      focusFirst(card);
    }
    card?.scrollIntoView({ block: 'start' });
  }, [tab, matter]);
  return (
    <Panel title={PAGES.get(tab).name} tone={tone}>
      <div className="panel-tabs" role="tablist" aria-label="Pages">
        {(Object.keys(TABS) as PanelTab[]).map((each) => (
          <Tab key={each} tab={each} current={each === tab} />
        ))}
      </div>
      <div
        key={tab}
        ref={page}
        className="tab-page"
        role="tabpanel"
        aria-label={PAGES.get(tab).name}
      >
        <Content />
      </div>
    </Panel>
  );
}
