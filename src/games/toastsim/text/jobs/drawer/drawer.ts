import { formatList } from '../../../../../core/format';
import { PIECES, type Blade, type PieceId } from '../../../content/jobs/drawer/drawer';
import { fetched, isPointedOut, type DrawerWork } from '../../../sim/jobs/drawer/drawer';
import { worksOf, type Surroundings } from '../../../sim/jobs/job';
import type { ToastWork } from '../../../sim/jobs/toast/work';
import type { Hint, JobText } from '../job';
import { isNearlyToasted } from '../toast/hints';

/** What is in the cook's hand at the bench: a knife, a spoon or a fork. */
export function toolOf(surroundings: Surroundings): string {
  return PIECES[fetched(surroundings, 'cutlery')?.taken ?? 'butter-knife'].family;
}

/** How a customer might ask for each jar without knowing its name. */
const CLUES: Partial<Record<PieceId, string>> = {
  english: 'the hot one',
  dijon: 'the smooth French one',
  wholegrain: 'the one with the bits',
  american: 'like on a hot dog',
};

function clueOf({ implied, wanted }: DrawerWork): string | undefined {
  return implied ? CLUES[wanted] : undefined;
}

function reminder(work: DrawerWork): Hint {
  const { wanted, taken } = work;
  const { name, tell } = PIECES[wanted];
  const clue = clueOf(work);
  if (taken === null) {
    return {
      text: `Find ${clue ? `“${clue}”` : `the ${name}: ${tell}`}. Drag it onto the napkin.`,
    };
  }
  const holding = `You have the ${PIECES[taken].name}.`;
  return {
    text: clue || taken === wanted ? holding : `${holding} Swap it for the ${name}: ${tell}.`,
  };
}

function hint(work: DrawerWork, surroundings: Surroundings): Hint {
  if (worksOf<ToastWork>(surroundings, 'toast').some(isNearlyToasted)) {
    return { text: 'The toast is nearly there. Back to the toaster!', anchor: 'onward' };
  }
  return {
    ...reminder(work),
    anchor: isPointedOut(work) && work.taken !== work.wanted ? 'wanted' : undefined,
  };
}

/** How a utensil differs in the hand from the butter knife, if it does by much. */
export function handlingOf(tool: string, { width, load, bite }: Blade): string {
  const traits = [
    width < 0.8 ? 'is narrow' : width > 1.2 && 'is wide',
    load < 0.8 ? 'holds little' : load > 1.2 && 'holds a lot',
    bite < 0.88 ? 'is blunt' : bite > 1.12 && 'bites',
  ].filter((trait) => trait !== false);
  return traits.length > 0 ? `This ${tool} ${formatList(traits)}.` : '';
}

export const drawerText: JobText<DrawerWork> = {
  describe: (work) => [
    {
      label: PIECES[work.wanted].set === 'cutlery' ? 'Utensil' : 'Mustard',
      value: clueOf(work) ?? PIECES[work.wanted].name,
    },
  ],
  tab: ({ wanted }) => (PIECES[wanted].set === 'cutlery' ? 'Drawer' : 'Mustard'),
  hint,
  reminder,
  words: {
    'toast-not-on': 'Get the toast on first.',
    'wrong-set': 'That is not what you came for.',
    tangled: 'It is still caught in the tangle.',
  },
};
