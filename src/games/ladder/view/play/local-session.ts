import { withReason } from '../../../../core/game-text';
import type { Session } from '../../../../shell/session/session';
import { Signal } from '../../../../shell/session/signal';
import type { Rulebook } from '../../pack/rulebook';
import type { Career, CareerState } from '../../sim/career/career';
import { upgradeCareer } from '../../sim/saves/restore';
import { simulation, type CareerEvent, type Command } from '../../sim/simulation';
import { text } from '../../text/text';

export type CareerSession = Session<CareerState, Command, CareerEvent>;

/** As much of a session as the desk needs. */
export type PlaySession = Pick<CareerSession, 'state' | 'send' | 'onEvent' | 'quit'> &
  Partial<Pick<CareerSession, 'spectating' | 'onFrame'>>;

export interface LocalSession extends PlaySession, Pick<CareerSession, 'onRefresh'> {
  /** The same career under another version of its pack. */
  upgraded(rulebook: Rulebook): CareerState;
  /** Plays on with another career, such as the same one under an edited pack. */
  replace(career: CareerState): void;
}

/** Runs a career without the shell's loop and saves. */
export function createLocalSession(first: CareerState, quit: () => void): LocalSession {
  let career = first;
  const events = new Signal<CareerEvent>();
  return {
    get state(): Career {
      return career;
    },
    send: (command) => withReason(text, simulation.apply(career, command, events.emit), career),
    quit,
    onEvent: events.subscribe,
    onRefresh: (listener) => events.subscribe(() => listener()),
    upgraded: (rulebook) => upgradeCareer(career, rulebook),
    replace(next): void {
      career = next;
      events.emit({ type: 'dealt' });
    },
  };
}
