import type { GameDefinition } from '../../../shell/page/definition';
import type { Career, CareerOptions } from '../sim/career/career';
import { simulation, type CareerEvent, type Command } from '../sim/simulation';
import { text } from '../text/text';
import { controls } from './controls';

export type LadderDefinition = GameDefinition<CareerOptions, Career, Command, CareerEvent>;

/** What the library's page and a one-file game have in common. */
export const sharedDefinition = {
  simulation,
  text,
  needsWebGL: false,
  savesOn: () => true,
  controls,
  lostInLoading: ({ packChanges }) => packChanges.length > 0,
} satisfies Partial<LadderDefinition>;
