import { InputError } from '../../../core/errors';
import type { Challenges, GameDefinition } from '../../../shell/page/definition';
import { usePageState } from '../../../shell/page/page-state';
import { packText } from '../pack/cache';
import type { CareerOptions, CareerState } from '../sim/career/career';
import { simulation, type CareerEvent, type Command } from '../sim/simulation';
import { text } from '../text/text';
import { controls } from './controls';
import { sayOnPage } from './language';
import type { PackListing } from './packs/listing';
import { describeScore } from './retrospective/score';

export type LadderDefinition = GameDefinition<CareerOptions, CareerState, Command, CareerEvent>;

/** What the library's page and a one-file game have in common. */
export const sharedDefinition = {
  simulation,
  text,
  needsWebGL: false,
  savesOn: () => true,
  controls,
  lostInLoading: ({ packChanges }) => packChanges.length > 0,
} satisfies Partial<LadderDefinition>;

/** A challenge's mode is the id of its pack. Both players begin with nothing carried over. */
export function offerChallenges(listPacks: () => PackListing[]): Challenges<CareerOptions> {
  return {
    async prepare({ mode, seed }) {
      const listing = listPacks().find(({ cover }) => cover.id === mode);
      if (!listing) {
        throw new InputError(sayOnPage('ending.otherPack', { pack: mode }));
      }
      const { cover, bundled } = listing;
      const pack = packText(await listing.open());
      return { options: { seed, pack, bundled, player: cover.playerName }, name: cover.title };
    },
    // Scores are shown only beside the career that they belong to.
    formatScore: (score) =>
      describeScore((usePageState.getState().play!.session.state as CareerState).rulebook, score),
  };
}
