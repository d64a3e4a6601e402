import type { GameText } from '../../src/core/game-text';
import type { State } from './simulation';

export const text: GameText<State> = {
  explain: () => 'Roll from one to five dice.',
  summarize: ({ total }) => ({ headline: `Total ${total}` }),
};
