import type { GameDefinition } from '../../../shell/page/definition';
import type { Career, CareerOptions } from '../sim/career/career';
import { simulation, type CareerEvent, type Command } from '../sim/simulation';
import { text } from '../text/text';

export type LadderDefinition = GameDefinition<CareerOptions, Career, Command, CareerEvent>;

/** What the library's page and a one-file game have in common. */
export const sharedDefinition = {
  simulation,
  text,
  needsWebGL: false,
  savesOn: () => true,
  controls: [
    { action: 'Answer the card', keys: '1 to 9, or click', touch: 'Tap an answer' },
    { action: 'Continue', keys: 'Enter, Space or any number', touch: 'Tap Continue' },
    { action: 'Your stats, people, diary', keys: 'F, P, D', touch: 'The tabs' },
    { action: 'Rate or annotate the card', keys: 'N', touch: 'The bubble on the card' },
    { action: 'Retrospective', keys: 'R', touch: 'The door at the top' },
  ],
} satisfies Partial<LadderDefinition>;
