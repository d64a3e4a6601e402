import { FEELING_FACES } from '../content/faces';
import type { Feeling, Mood } from '../content/vocabulary';
import { humanize, type StatField } from '../pack/rulebook';
import type { Character } from '../pack/schema';
import { readStatedRange, sameValue } from '../pack/values';
import type { Career } from '../sim/career/career';
import type { Change } from '../sim/career/records';
import { say } from './language';

const OPEN_RANGE_STRENGTH = 100;

interface Pull {
  feeling: Feeling;
  strength: number;
}

/** A role may be written for the screen or as an id, like "night_manager". */
export function roleOf({ role_type: role = '' }: Character): string {
  return role.includes(' ') ? role : humanize(role);
}

export function statsOf({ rulebook }: Career, character: Character): StatField[] {
  return rulebook.stats.filter((stat) => stat.character === character);
}

/** Those who have been on a card or have changed their mind, in the pack's order. */
export function listMet(career: Career): Character[] {
  const { rulebook, values } = career;
  const onCards = new Set(
    rulebook.everyCard
      .filter((card) => card === career.card || values[card.seenSlot] !== 0)
      .map((card) => card.character),
  );
  const moved = new Set(
    rulebook.stats
      .filter((stat) => !stat.start && !sameValue(values[stat.slot]!, stat.initial))
      .map((stat) => stat.character),
  );
  return rulebook.characters.filter((character) => onCards.has(character) || moved.has(character));
}

/** From -1 to 1: how far a feeling stands from the value that everyone starts at. */
function strengthOf(stat: StatField, { values }: Career): number {
  const { definition, slot } = stat;
  const neutral = (typeof definition.initial === 'number' ? definition : stat).initial as number;
  const { min, max } = readStatedRange(stat, values);
  const offset = (values[slot] as number) - neutral;
  const end = offset < 0 ? min : max;
  const reach = end === undefined ? OPEN_RANGE_STRENGTH : Math.abs(end - neutral);
  // With a neutral near one end, a single slight would otherwise read as hatred.
  const halfRange = ((max ?? 0) - (min ?? 0)) / 2;
  return offset / Math.max(reach, halfRange) || 0;
}

/** A pack that names no feelings still gets faces: its first number is taken for warmth. */
function findStrongest(
  career: Career,
  character: Character,
  measure: (stat: StatField) => number,
): Pull | undefined {
  const numbers = statsOf(career, character).filter((stat) => stat.type === 'number');
  const named = numbers.filter((stat) => stat.definition.feeling);
  return (named.length > 0 ? named : numbers.slice(0, 1))
    .map((stat): Pull => ({ feeling: stat.definition.feeling ?? 'warm', strength: measure(stat) }))
    .sort((first, second) => Math.abs(second.strength) - Math.abs(first.strength))[0];
}

/** How someone feels about the player, where they feel anything much. */
export function attitudeOf(
  career: Career,
  character: Character,
): (Pull & { mood: Mood; bond: string }) | undefined {
  const pull = findStrongest(career, character, (stat) => strengthOf(stat, career));
  const face = pull && FEELING_FACES[pull.feeling].find(({ from }) => pull.strength / from >= 1);
  return face && { ...pull, mood: face.mood, bond: say(career.rulebook, face.bond) };
}

export function moodOf(career: Career, character: Character): Mood {
  return attitudeOf(career, character)?.mood ?? character.portrait?.face ?? 'calm';
}

/** The face that goes with what an answer has just done to someone, if it did anything. */
export function reactionOf(
  career: Career,
  character: Character,
  changes: readonly Change[],
): Mood | undefined {
  const pull = findStrongest(career, character, ({ path }) => {
    const change = changes.find((each) => each.path === path);
    return change ? Number(change.to) - Number(change.from) : 0;
  });
  return pull && FEELING_FACES[pull.feeling].findLast(({ from }) => from * pull.strength > 0)?.mood;
}
