import { replaceTextPaths } from '../pack/compile/text';
import type { Rulebook } from '../pack/rulebook';
import type { Character, Pack } from '../pack/schema';
import { showValue, wordsOf } from './words';

const COVER_CAST_SIZE = 3;

/** What the title screen shows of a pack, without loading the rest. */
export interface Cover {
  id: string;
  title: string;
  tagline: string;
  author: string;
  /** Only the player's name is still to be filled in. */
  intro: string;
  theme: Pack['theme'];
  /** The pack has no intro of its own. */
  isBare: boolean;
  beginWord: string;
  eventCount: number;
  stages: { id: string; name: string }[];
  startingRank: number;
  cast: Pick<Character, 'id' | 'name' | 'portrait'>[];
}

/** Stands in for an intro, so that the barest pack still has an opening page. */
function describePlay(rulebook: Rulebook): string {
  const { turn, retire } = wordsOf(rulebook);
  return (
    `Each ${turn.toLowerCase()} deals you a card, and what you answer changes what comes next. ` +
    `Nobody wins or loses. When you have had enough, “${retire}” tells your story.`
  );
}

export function describeCover(rulebook: Rulebook): Cover {
  const { pack, title, cards, stages, characters } = rulebook;
  return {
    id: pack.id,
    title,
    tagline: pack.tagline ?? '',
    author: pack.author ?? '',
    intro: replaceTextPaths(pack.intro || describePlay(rulebook), (path) =>
      showValue(rulebook, rulebook.initialValues, path),
    ),
    theme: pack.theme,
    isBare: !pack.intro,
    beginWord: wordsOf(rulebook).begin,
    eventCount: cards.length,
    stages: stages.map(({ id, name }) => ({ id, name })),
    startingRank: rulebook.startingStage.rank,
    cast: characters
      .slice(0, COVER_CAST_SIZE)
      .map(({ id, name, portrait }) => ({ id, name, portrait })),
  };
}
