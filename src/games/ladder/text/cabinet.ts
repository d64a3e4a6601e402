import type { IconName } from '../content/vocabulary';
import { ACHIEVEMENTS_SLOT } from '../pack/rulebook';
import type { TextContext } from '../sim/career/phrase';
import { NO_LEGACY } from '../sim/career/legacy';
import { say } from './language';
import { fillText } from './words';

export interface ShownAchievement {
  id: string;
  title: string;
  text: string;
  /** The heading to list it under, or nothing. */
  group: string;
  icon: IconName | null;
  earned: boolean;
  /** Its words are kept back. */
  secret: boolean;
}

/** Every achievement of the pack, earned in this career or an earlier one, or by any that `stored` knows. */
export function listAchievements(context: TextContext, stored = NO_LEGACY): ShownAchievement[] {
  const { rulebook, values } = context;
  const found = new Set([...(values[ACHIEVEMENTS_SLOT] as string[]), ...stored.achievements]);
  return rulebook.achievements.map(({ id, title, text, definition }) => {
    const earned = found.has(id);
    const secret = !earned && definition.secret === true;
    return {
      id,
      title: secret ? say(rulebook, 'achievement.secret') : fillText(context, title),
      text: secret ? '' : fillText(context, text),
      group: definition.group ?? '',
      icon: definition.icon ?? null,
      earned,
      secret,
    };
  });
}
