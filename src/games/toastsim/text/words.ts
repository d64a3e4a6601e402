import { JOB_TEXTS } from './jobs/registry';

const WORDS = new Map(
  Object.entries<string>(
    Object.assign(
      {
        service: 'The Service',
        bench: 'The Bench',
        'moved-on': 'That has gone on to its next step.',
        'not-on-ticket': 'The ticket does not call for that.',
        'ticket-closed': 'That ticket is off the rail.',
        'not-done-here': 'That is not done here.',
        'already-begun': 'You have already taken this order.',
        'not-begun': 'Take the order first.',
        'shift-over': 'The plate has gone out.',
        'day-locked': 'Earn a D or better on each day to open the next.',
        'run-starts-at-one': 'A run begins with its first morning.',
        'nothing-to-resume': 'There is nothing there to go back to.',
        'no-next': 'Nothing comes after this.',
        'no-help': 'Nobody can help with this one, love. It’s all in his notebook.',
        owned: 'The café has that already.',
        'not-owned': 'The café does not have that yet.',
      },
      ...Object.values(JOB_TEXTS).map(({ words }) => words),
    ),
  ),
);

/** A heading, a refusal or a button, by its id. */
export function wordFor(id: string): string {
  return WORDS.get(id) ?? id;
}
