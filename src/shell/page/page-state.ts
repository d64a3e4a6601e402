import type { ComponentType, ReactNode } from 'react';
import { create } from 'zustand';
import type { Autosave } from '../saves/autosave';
import type { Slot } from '../saves/slot';
import type { Autopilot } from '../session/autopilot';
import type { LiveSession } from '../session/live-session';

/** The page neither knows nor needs a game's own types. */
export type AnySession = LiveSession<unknown, unknown, unknown, unknown>;

/** What a watched game sits in. It comes with the code for watching, which is fetched on demand. */
export type WatchFrame = ComponentType<{
  session: AnySession;
  autopilot: Autopilot;
  children: ReactNode;
}>;

export interface Play {
  id: string;
  session: AnySession;
  /** Null when watching, or playing without a slot. */
  autosave: Autosave | null;
  Frame?: WatchFrame | undefined;
}

export type Menu = 'pause' | 'saves' | 'records' | 'settings' | 'controls';

interface PageState {
  /** False until the slots are listed and whatever the address asks for has been opened. */
  ready: boolean;
  play: Play | null;
  slots: Slot[];
  storageProblem: string | null;
  menu: Menu | null;
  /** An uncaught error. The game has stopped, and saves no more. */
  failure: string | null;
}

export const usePageState = create<PageState>(() => ({
  ready: false,
  play: null,
  slots: [],
  storageProblem: null,
  menu: null,
  failure: null,
}));

export function showMenu(menu: Menu | null): void {
  usePageState.setState({ menu });
}
