import { Backpack, BookOpen, HardHat, House, Map, ReceiptText } from 'lucide-react';
import { ShieldAlert, Smartphone, Users, type LucideIcon } from 'lucide-react';
import { trackKeys } from '../../../../shell/input/keys';
import type { DeskTab } from '../../content/career/goals';
import { hasLuxury } from '../../sim/career/perks';
import { hasFeature } from '../../sim/career/ranks';
import { whyNot } from '../../sim/simulation';
import type { Command } from '../../sim/state/commands';
import type { State } from '../../sim/state/state';
import { unitsIn } from '../../sim/stock/batches';
import { interact } from '../player/prompts';
import { act, closePanel, openPanel, useHub, type GameSession } from '../store';

interface DockEntry {
  id: DeskTab | 'stock' | 'map';
  name: string;
  letter: string;
  icon: LucideIcon;
  /** Nothing on it is ever urgent. */
  quiet?: true;
  shown?(state: State): boolean;
  /** How many things there want the player's attention. */
  waiting?(state: State): number;
}

export const DOCK: readonly DockEntry[] = [
  { id: 'stock', name: 'Bag', letter: 'I', icon: Backpack },
  { id: 'journal', name: 'Journal', letter: 'J', icon: BookOpen },
  { id: 'map', name: 'Map', letter: 'M', icon: Map },
  { id: 'people', name: 'People', letter: 'C', icon: Users, quiet: true },
  {
    id: 'phone',
    name: 'Phone',
    letter: 'P',
    icon: Smartphone,
    shown: (state) => state.rank > 0,
    waiting: (state) => state.orders.filter(({ status }) => status !== 'agreed').length,
  },
  {
    id: 'estate',
    name: 'Estate',
    letter: 'O',
    icon: House,
    quiet: true,
    shown: (state) => hasFeature(state, 'building'),
  },
  {
    id: 'staff',
    name: 'Staff',
    letter: 'T',
    icon: HardHat,
    shown: (state) => hasFeature(state, 'staff'),
    waiting: (state) =>
      state.employees.filter(({ stuck }) => stuck).length +
      state.dealers.filter(({ idleReason }) => idleReason).length,
  },
  {
    id: 'ledger',
    name: 'Ledger',
    letter: 'L',
    icon: ReceiptText,
    quiet: true,
    shown: (state) => state.rank > 0,
  },
  {
    id: 'trouble',
    name: 'Trouble',
    letter: 'R',
    icon: ShieldAlert,
    shown: (state) => hasFeature(state, 'police'),
    waiting: (state) => Number(state.dilemma !== null) + Number(state.police.raid !== null),
  },
];

export function toggleDocked(id: DockEntry['id']): void {
  const { panel } = useHub.getState();
  if (panel && (panel.kind === 'desk' ? panel.tab : panel.kind) === id) {
    closePanel();
  } else {
    openPanel(id === 'stock' || id === 'map' ? { kind: id } : { kind: 'desk', tab: id });
  }
}

export interface SideAction {
  name: string;
  letter: string;
  command: Command;
}

/** What can be done at this moment besides the prompt. */
export function sideActions(state: State): SideAction[] {
  const { riding } = state.player;
  const actions: (SideAction | false)[] = [
    state.police.wanted > 0 &&
      unitsIn(state, 'bag') > 0 && {
        name: 'Ditch the bag',
        letter: 'X',
        command: { type: 'ditchBag' },
      },
    { name: 'Do the rounds', letter: 'F', command: { type: 'doRounds' } },
    hasLuxury(state, 'bicycle') && {
      name: riding ? 'Walk' : 'Ride',
      letter: 'B',
      command: { type: 'ride', riding: !riding },
    },
  ];
  return actions.filter((action): action is SideAction => action && !whyNot(state, action.command));
}

export function watchShortcuts(session: GameSession): () => void {
  const keys = trackKeys((event) => {
    const { state } = session;
    const { panel } = useHub.getState();
    if (session.paused || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const pressed = ({ letter }: { letter: string }): boolean => event.code === `Key${letter}`;
    const entry = DOCK.find((each) => pressed(each) && (each.shown?.(state) ?? true));
    const action = sideActions(state).find(pressed);
    if (event.code === 'KeyE') {
      // Or the letter would be typed into a field of the panel that opens.
      event.preventDefault();
      // Somebody who is caught while hammering at a hiding place must still get to read why.
      if (panel?.kind !== 'report') {
        (panel ? closePanel : interact)();
      }
    } else if (entry) {
      event.preventDefault();
      toggleDocked(entry.id);
    } else if (action && !panel) {
      act(action.command);
    }
  });
  return keys.stop;
}
