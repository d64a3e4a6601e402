import type { DeepReadonly } from '../../../../core/deep-readonly';
import { InputError } from '../../../../core/errors';
import type { Challenges } from '../../../../shell/page/definition';
import { GameRecords, type Achievement } from '../../../../shell/records/records';
import { notify } from '../../../../shell/ui/messages';
import { ORNAMENTS } from '../../content/equipment';
import { DAYS } from '../../content/menu/days';
import type { Options } from '../../sim/commands';
import { idsOf } from '../../sim/parts/ids';
import { isLastTicket, menuSchema } from '../../sim/shift/menu';
import type { Shift, State } from '../../sim/state';
import { REGULAR_TEXTS, RIDDLES } from '../../text/customers';
import { longDate } from '../../text/format';
import { describeRun } from '../../text/menu/days';

export const records = new GameRecords('toastsim');

function perfectDays({ bestGrades }: DeepReadonly<State>): number {
  return DAYS.filter(({ id }) => bestGrades[id] === 'S').length;
}

// prettier-ignore
const ACHIEVEMENTS: (Achievement & { isEarned(state: DeepReadonly<State>): boolean })[] = [
  { id: 'first-s', name: 'That makes four', description: 'Earn an S, by eye.', isEarned: (state) => perfectDays(state) > 0 },
  { id: 'rib-eye', name: 'All hot, and now', description: 'Earn an S on day 15.', isEarned: ({ bestGrades }) => bestGrades['15'] === 'S' },
  { id: 'all-s', name: 'Nothing to write', description: 'Earn an S on every day.', isEarned: (state) => perfectDays(state) === DAYS.length },
  { id: 'dozen', name: 'A baker’s dozen', description: 'Serve thirteen in one service.', isEarned: ({ shift }) => (shift.service?.served ?? 0) >= 13 },
  { id: 'week', name: 'A working week', description: 'Reach the sixth morning of Endless.', isEarned: ({ bestRun }) => bestRun.morning >= 6 },
  { id: 'riddles', name: 'The usual, then?', description: 'Serve every regular’s every riddle.', isEarned: ({ heard }) => heard.length === idsOf(RIDDLES).length },
  { id: 'story', name: 'A good listener', description: 'Hear a regular’s story to its end.', isEarned: ({ pleased }) => idsOf(REGULAR_TEXTS).some((id) => (pleased[id] ?? 0) >= REGULAR_TEXTS[id].story.length) },
  { id: 'homely', name: 'Quite homely', description: 'Buy everything for the café.', isEarned: ({ owned }) => idsOf(ORNAMENTS).every((id) => owned.includes(id)) },
  { id: 'streak', name: 'A regular yourself', description: 'Cook the daily order seven days running.', isEarned: () => records.readStreak() >= 7 },
  { id: 'ending', name: 'Not scored', description: 'Fill the last ticket.', isEarned: ({ ended }) => ended },
];

export function offerAchievements(): void {
  records.offer(ACHIEVEMENTS);
}

function noteDaily(
  { menu, scored, phase }: DeepReadonly<Shift>,
  { bestGrades, bestMarks }: DeepReadonly<State>,
): void {
  const mark =
    menu.mode === 'daily' && scored && phase === 'verdict' ? bestMarks[menu.date] : undefined;
  if (menu.mode === 'daily' && mark !== undefined && !records.readDaily(menu.date)) {
    const entry = {
      title: 'Daily order',
      detail: `${bestGrades[menu.date]} · ${mark} of 100`,
      score: mark,
    };
    records.noteDaily(menu.date, entry);
    records.noteBest('daily', entry);
  }
}

/** Copies what a cook has done into the library's records, and announces anything new. */
export function keepRecords(state: DeepReadonly<State>): void {
  const { bestRun, shift } = state;
  const perfect = perfectDays(state);
  noteDaily(shift, state);
  if (perfect > 0) {
    records.noteBest('perfect', {
      title: 'Days with an S',
      detail: `${perfect} of ${DAYS.length}`,
      score: perfect,
    });
  }
  if (bestRun.served > 0) {
    records.noteBest('endless', {
      title: 'Endless',
      detail: describeRun(bestRun),
      score: bestRun.served,
    });
  }
  for (const achievement of ACHIEVEMENTS) {
    // The ending is no place for a fanfare.
    if (achievement.isEarned(state) && records.earn(achievement) && !isLastTicket(shift.menu)) {
      notify({
        title: `Earned: “${achievement.name}”`,
        text: achievement.description,
        tone: 'good',
      });
    }
  }
}

export const challenges: Challenges<Options> = {
  async prepare({ mode, seed }) {
    const menu = menuSchema.safeParse({ mode, date: seed }).data;
    if (menu?.mode !== 'daily') {
      throw new InputError('This link is not for a daily order: it names no date.');
    }
    return { options: { seed, menu }, name: `Challenge, ${longDate(seed)}` };
  },
  formatScore: (score) => `${score} of 100`,
};
