import {
  BookOpen,
  HardHat,
  House,
  ReceiptText,
  ShieldAlert,
  Smartphone,
  Users,
} from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ComponentProps, type ComponentType, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import type { DeskTab } from '../../content/career/goals';
import type { Feature } from '../../content/career/ranks';
import { featureLock } from '../../sim/career/ranks';
import type { State } from '../../sim/state/state';
import { Panel } from '../panels/Panel';
import { openPanel, useGame } from '../store';
import { Estate } from './estate/Estate';
import { Journal } from './journal/Journal';
import { Ledger } from './ledger/Ledger';
import { People } from './people/People';
import { Phone } from './phone/Phone';
import { Staff } from './staff/Staff';
import { Trouble } from './trouble/Trouble';
import './desk.css';

interface Page {
  title: string;
  icon: LucideIcon;
  tone: NonNullable<ComponentProps<typeof Panel>['tone']>;
  Content: ComponentType;
  feature?: Feature;
  /** How many things on the page wait for the player. */
  waiting?(state: State): number;
}

const PAGES: Record<DeskTab, Page> = {
  journal: { title: 'Journal', icon: BookOpen, tone: 'lilac', Content: Journal },
  phone: {
    title: 'Phone',
    icon: Smartphone,
    tone: 'teal',
    Content: Phone,
    feature: 'referrals',
    waiting: ({ orders }) => orders.filter(({ status }) => status !== 'agreed').length,
  },
  people: { title: 'People', icon: Users, tone: 'peach', Content: People },
  staff: {
    title: 'Staff',
    icon: HardHat,
    tone: 'butter',
    Content: Staff,
    feature: 'staff',
    waiting: ({ employees }) => employees.filter(({ stuck }) => stuck).length,
  },
  estate: { title: 'Estate', icon: House, tone: 'teal', Content: Estate, feature: 'building' },
  ledger: { title: 'Ledger', icon: ReceiptText, tone: 'butter', Content: Ledger },
  trouble: {
    title: 'Trouble',
    icon: ShieldAlert,
    tone: 'coral',
    Content: Trouble,
    feature: 'police',
    waiting: ({ dilemma, police }) => (dilemma ? 1 : 0) + (police.raid ? 1 : 0),
  },
};

function lockOf(state: State, { feature }: Page): string | null {
  return feature ? featureLock(state, feature) : null;
}

function Tab({ tab, current }: { tab: DeskTab; current: boolean }): ReactNode {
  const page = PAGES[tab];
  const locked = useGame((state) => lockOf(state, page) !== null);
  const waiting = useGame((state) => page.waiting?.(state) ?? 0);
  const button = useRef<HTMLButtonElement>(null);
  // The focus follows a page that is turned by its key, or two tabs would look chosen.
  useEffect(() => void (current && button.current?.focus()), [current]);
  return (
    !locked && (
      <Button
        icon={page.icon}
        aria-pressed={current}
        ref={(element) => {
          button.current = element;
          element?.toggleAttribute('autofocus', current);
        }}
        onClick={() => openPanel({ kind: 'desk', tab })}
      >
        {page.title}
        {waiting > 0 && <span className="badge">{waiting}</span>}
      </Button>
    )
  );
}

/** Everything that can be managed from anywhere, a page to a subject. */
export function Desk({ tab }: { tab: DeskTab }): ReactNode {
  const page = PAGES[tab];
  const lock = useGame((state) => lockOf(state, page));
  return (
    <Panel title={page.title} tone={page.tone}>
      <nav className="desk-tabs" aria-label="Desk">
        {(Object.keys(PAGES) as DeskTab[]).map((each) => (
          <Tab key={each} tab={each} current={each === tab} />
        ))}
      </nav>
      <div key={tab} className="desk-page">
        {lock ? <p className="empty">{lock}</p> : <page.Content />}
      </div>
    </Panel>
  );
}
