import { InputError } from '../../core/errors';
import { t } from '../language/language';
import { today } from '../records/calendar';
import { isChallenge, readChallenge, type Challenge } from '../sharing/challenge';
import { notify } from '../ui/messages';
import { explainRefusal } from '../ui/questions';
import type { GamePage } from './game-page';
import { continueSlot } from './open-slot';
import { usePageState } from './page-state';

/** The challenge that the slot in play was opened for, if any. */
export function useChallenge(): Challenge | undefined {
  return usePageState(({ play }) => play?.autosave?.slot.challenge);
}

/** Plays a challenge in a slot of its own. With `resume`, a slot that it already has goes on. */
export async function startChallenge(
  page: GamePage,
  challenge: Challenge,
  resume = false,
): Promise<void> {
  const { challenges } = page.definition;
  if (!challenges) {
    throw new InputError(t('shell.challenge.none'));
  }
  const { mode, seed, score } = challenge;
  const begun = usePageState
    .getState()
    .slots.find(({ challenge: it }) => it?.mode === mode && it.seed === seed && it.score === score);
  if (resume && begun) {
    return continueSlot(page, begun.id);
  }
  const { options, name } = await challenges.prepare(challenge);
  await page.switchTo({ options }, { name, challenge });
}

/** Starts what the address's fragment asks for: a challenge, or `#daily`. False if it asks nothing. */
export async function followFragment(
  page: GamePage,
  playDaily: (date: string) => unknown,
): Promise<boolean> {
  const fragment = location.hash;
  if (fragment !== '#daily' && !isChallenge(fragment)) {
    return false;
  }
  // Taken out, so that a reload goes on with the game and does not start it again.
  history.replaceState(history.state, '', location.pathname + location.search);
  await explainRefusal(t('shell.challenge.notOpened'), async () =>
    fragment === '#daily' ? playDaily(today()) : openLink(page, fragment),
  );
  return true;
}

async function openLink(page: GamePage, fragment: string): Promise<void> {
  const { challenge, underOlderRules } = readChallenge(page.definition.simulation, fragment);
  await startChallenge(page, challenge);
  if (page.play?.autosave?.slot.challenge === challenge) {
    const score = page.definition.challenges!.formatScore(challenge.score!, challenge.mode);
    notify(t(`shell.challenge.${underOlderRules ? 'beginsUnderOlderRules' : 'begins'}`, { score }));
  }
}
