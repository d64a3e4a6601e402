import { withReason } from '../../../../core/game-text';
import type { Session } from '../../../../shell/session/session';
import { Signal } from '../../../../shell/session/signal';
import type { Career } from '../../sim/career/career';
import { simulation, type CareerEvent, type Command } from '../../sim/simulation';
import { text } from '../../text/text';

export type CareerSession = Session<Career, Command, CareerEvent>;

/** As much of a session as the desk needs. */
export type PlaySession = Pick<CareerSession, 'state' | 'send' | 'onEvent'> &
  Partial<Pick<CareerSession, 'spectating' | 'quit' | 'onFrame'>>;

export interface LocalSession extends PlaySession, Pick<CareerSession, 'onRefresh'> {
  /** Plays on with another career, such as the same one under an edited pack. */
  replace(career: Career): void;
}

/** Runs a career without the shell's loop and saves. */
export function createLocalSession(first: Career): LocalSession {
  let career = first;
  const events = new Signal<CareerEvent>();
  return {
    get state(): Career {
      return career;
    },
    send: (command) => withReason(text, simulation.apply(career, command, events.emit), career),
    onEvent: events.subscribe,
    onRefresh: (listener) => events.subscribe(() => listener()),
    replace(next): void {
      career = next;
      events.emit({ type: 'dealt' });
    },
  };
}
