import { createContext, use } from 'react';
import { create } from 'zustand';
import type { Session } from '../../../shell/session/session';
import { useProjection } from '../../../shell/session/use-projection';
import { notify } from '../../../shell/ui/messages';
import type { PanelTab } from '../content/career/goals';
import type { CustomerProfile } from '../content/people/customers';
import type { Point } from '../content/town/shapes';
import { profileOf } from '../sim/new-town/tables';
import type { Command } from '../sim/state/commands';
import type { Event } from '../sim/state/events';
import type { ReadonlyState, State } from '../sim/state/state';
import type { Cutscene } from './cutscenes/scripts';
import { COMMAND_SOUNDS } from './sound/cues';
import { playEffect } from './sound/effects';

/* The hub of the view. The world and the panels each talk to it, and never to each other. */

export type GameSession = Session<State, Command, Event>;

/** What a reminder is about. Its card is marked with it, as `data-matter`. */
export type Matter = 'fete' | 'crate' | 'raid' | 'meeting' | 'call' | 'incident' | 'inquiry';

export type PanelState =
  | { kind: 'shop'; shopId: string; byPigeon?: boolean; back?: PanelState }
  | { kind: 'slot'; slotId: string }
  | { kind: 'customer'; customerId: string }
  | { kind: 'suspect'; placeId: string }
  | { kind: 'deed'; propertyId: string }
  | { kind: 'tab'; tab: PanelTab; matter?: Matter }
  | { kind: 'stock' | 'map' | 'finale' | 'fete' | 'crate' | 'daily' }
  | { kind: 'cutscene'; scene: Cutscene; beat: number }
  | {
      kind: 'report';
      event: Extract<Event, { type: 'busted' | 'raided' }>;
    };

interface ViewState {
  session: GameSession | null;
  panel: PanelState | null;
  /** Why the last command from a panel was refused. `count` tells a repeat from the first. */
  refusal: { reason: string; count: number } | null;
  /** The touch stick, from -1 to 1 on each axis. */
  stick: { right: number; forward: number };
  /** How often the touch screen's hop button has been pressed. */
  hops: number;
  /** A place that the player picked on the map, which the marker shows instead of the goal. */
  waypointId: string | null;
  /** Where the marker last pointed. */
  marked: Point | null;
  /** What was last chosen to mix for. */
  briefId: string | null;
  /** The door whose bell the player has rung, until they walk away from it. */
  rungDoorId: string | null;
  /** The camera is lingering on a customer, to show what the goods do to them. */
  lingering: boolean;
  /** What the HUD covers along the top of the screen. */
  plates: readonly DOMRect[];
}

const IDLE: ViewState = {
  session: null,
  panel: null,
  refusal: null,
  stick: { right: 0, forward: 0 },
  hops: 0,
  waypointId: null,
  marked: null,
  briefId: null,
  rungDoorId: null,
  lingering: false,
  plates: [],
};

export const useView = create<ViewState>(() => IDLE);

export function attach(session: GameSession | null): void {
  useView.setState(({ plates }) => ({ ...IDLE, plates, session }));
}

export const SessionContext = createContext<GameSession | null>(null);

export function useSession(): GameSession {
  return use(SessionContext)!;
}

/** What a panel shows of the state. `select` must return plain data. */
export function useGame<Value>(select: (state: ReadonlyState) => Value): Value {
  return useProjection(useSession(), select);
}

/** A customer, with the tastes that they have in this town. */
export function useProfile(customerId: string): CustomerProfile {
  return profileOf(useSession().state, customerId);
}

/** Says no, and why: in the open panel if there is one. */
export function refuse(reason: string): void {
  const { panel, refusal } = useView.getState();
  playEffect('refused');
  if (panel) {
    useView.setState({ refusal: { reason, count: (refusal?.count ?? 0) + 1 } });
  } else {
    notify(reason);
  }
}

let playerIsActing = false;

/** True of the events that follow from the player's own press, and not from a script's command. */
export function isPlayersDoing(): boolean {
  return playerIsActing;
}

/** Sends a command, and tells the player why if it is refused. True when it was accepted. */
export function sendCommand(command: Command): boolean {
  playerIsActing = true;
  const rejection = useView.getState().session?.send(command);
  playerIsActing = false;
  if (rejection) {
    refuse(rejection.reason);
    return false;
  }
  const sound = COMMAND_SOUNDS[command.type];
  if (sound) {
    playEffect(sound);
  }
  useView.setState({ refusal: null });
  return true;
}

export function openPanel(panel: PanelState): void {
  playEffect(panel.kind === 'customer' || panel.kind === 'shop' ? 'murmur' : 'open');
  useView.setState({ panel, refusal: null, stick: IDLE.stick });
}

export function closePanel(): void {
  const { panel, session } = useView.getState();
  if (panel) {
    playEffect('close');
  }
  // Whoever sent the pigeon from a station is still standing at it, unless the police have come.
  const back = panel?.kind === 'shop' && session?.state.police.wanted === 0 ? panel.back : null;
  useView.setState({ panel: back ?? null, refusal: null });
}
