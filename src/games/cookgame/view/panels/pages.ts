import {
  Backpack,
  BookOpen,
  HardHat,
  House,
  Map as MapIcon,
  ReceiptText,
  ShieldAlert,
  Smartphone,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { createTable } from '../../../../core/table';
import type { PanelTab } from '../../content/career/goals';
import type { Feature } from '../../content/career/ranks';
import { hasFeature } from '../../sim/career/ranks';
import type { ReadonlyState } from '../../sim/state/state';
import { closePanel, openPanel, useView } from '../store';

/** A panel that opens from anywhere, as the dock and the tabs both show it. */
export interface Page {
  id: PanelTab | 'stock' | 'map';
  name: string;

  icon: LucideIcon;
  /** Nothing on it is ever urgent. */
  quiet?: true;
  feature?: Feature;
  /** How many things there want the player's attention. */
  waiting?(state: ReadonlyState): number;
}

const callers = ({ orders }: ReadonlyState): number =>
  orders.filter(({ status }) => status !== 'agreed').length;
const stuckStaff = ({ employees, dealers }: ReadonlyState): number =>
  employees.filter(({ stuck }) => stuck).length +
  dealers.filter(({ idleReason }) => idleReason).length;
const threats = ({ dilemma, inquiry, police }: ReadonlyState): number =>
  Number(dilemma !== null) + Number(inquiry !== null) + Number(police.raid !== null);

// prettier-ignore
export const PAGES = createTable<Page>([
  { id: 'stock', name: 'Bag',  icon: Backpack },
  { id: 'journal', name: 'Journal',  icon: BookOpen },
  { id: 'map', name: 'Map',  icon: MapIcon },
  { id: 'people', name: 'People',  icon: Users, quiet: true },
  { id: 'phone', name: 'Phone',  icon: Smartphone, feature: 'referrals', waiting: callers },
  { id: 'estate', name: 'Estate',  icon: House, quiet: true, feature: 'building' },
  { id: 'staff', name: 'Staff',  icon: HardHat, feature: 'staff', waiting: stuckStaff },
  { id: 'ledger', name: 'Ledger',  icon: ReceiptText, quiet: true },
  { id: 'trouble', name: 'Trouble',  icon: ShieldAlert, feature: 'police', waiting: threats },
]);

export function isUnlocked(state: ReadonlyState, { feature }: Page): boolean {
  return !feature || hasFeature(state, feature);
}

export function togglePage(id: Page['id']): void {
  const { panel } = useView.getState();
  if (panel?.kind === 'cutscene') {
    return;
  }
  if (panel && (panel.kind === 'tab' ? panel.tab : panel.kind) === id) {
    closePanel();
  } else {
    openPanel(id === 'stock' || id === 'map' ? { kind: id } : { kind: 'tab', tab: id });
  }
}
