import { resultsOf, type Rulebook } from '../pack/rulebook';
import type { Character, Pack } from '../pack/schema';
import { say, type Speaker } from './language';
import { pictureOf, type Picture } from './media';
import { fillText, midSentence, wordsOf } from './words';

const COVER_CAST_SIZE = 3;
/** A noncharacter, which no pack's text holds. */
const PLAYER_MARK = '\uFDD0';

/** What the title screen shows of a pack, without loading the rest. */
export interface Cover extends Speaker {
  pack: Pick<Pack, 'id' | 'language' | 'messages' | 'emphasis' | 'media'>;
  id: string;
  title: string;
  tagline: string;
  author: string;
  /** In pieces, between which the player's name goes. */
  intro: string[];
  theme: Pack['theme'];
  picture: Picture | null;
  /** The pack has no intro of its own. */
  isBare: boolean;
  beginWord: string;
  /** The name of a player who gives none. */
  playerName: string;
  eventCount: number;
  stages: { id: string; name: string }[];
  startingRank: number;
  cast: Pick<Character, 'id' | 'name' | 'portrait' | 'picture' | 'alt'>[];
}

export function canEnd({ everyCard }: Rulebook): boolean {
  return everyCard.some(({ choices }) => choices.flatMap(resultsOf).some(({ ends }) => ends));
}

/** Stands in for an intro, so that the barest pack still has an opening page. */
function describePlay(rulebook: Rulebook): string {
  const { turn, retire } = wordsOf(rulebook);
  return say(rulebook, canEnd(rulebook) ? 'cover.introWithEnd' : 'cover.intro', {
    turn: midSentence(rulebook, turn),
    retire,
  });
}

/** Load the pack's language first. */
export function describeCover(rulebook: Rulebook): Cover {
  const { pack, title, cards, stages, characters, initialValues: values } = rulebook;
  const { id, language, messages, emphasis, media } = pack;
  const { begin, player } = wordsOf(rulebook);
  return {
    pack: { id, language, messages, emphasis, media },
    id,
    title,
    tagline: pack.tagline ?? '',
    author: pack.author ?? '',
    intro: (
      fillText({ rulebook, values, player: PLAYER_MARK, seed: '' }, rulebook.intro) ||
      describePlay(rulebook)
    ).split(PLAYER_MARK),
    theme: pack.theme,
    picture: pictureOf(pack),
    isBare: !pack.intro,
    beginWord: begin,
    playerName: player,
    eventCount: cards.length,
    stages: stages.map((stage) => ({ id: stage.id, name: stage.name })),
    startingRank: rulebook.startingStage.rank,
    cast: characters.slice(0, COVER_CAST_SIZE).map((each) => ({
      id: each.id,
      name: each.name,
      portrait: each.portrait,
      picture: each.picture,
      alt: each.alt,
    })),
  };
}
