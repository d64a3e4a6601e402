import { GameRecords, type Achievement } from '../../../../shell/records/records';
import type { Career } from '../../sim/career/career';
import type { Entry } from '../../sim/career/records';
import { listAchievements, type ShownAchievement } from '../../text/cabinet';
import { describeScore, scoreOf } from '../retrospective/score';
import { keepAchievements } from './finds';

const records = new GameRecords('ladder');

function toRecord({ rulebook }: Career, { id, title, text }: ShownAchievement): Achievement {
  return {
    id: `${rulebook.pack.id}/${id}`,
    name: title,
    description: [rulebook.title, text].filter(Boolean).join(': '),
  };
}

/** Brings the records up to a career that was just opened, or to its latest answer. */
export function noteProgress(career: Career, entry?: Entry): void {
  const { rulebook, bundled } = career;
  if (!entry || entry.achievements.length > 0) {
    const achievements = listAchievements(career);
    const earned = achievements.filter((each) => each.earned);
    // A stranger's pack lists only what was earned in it, as the player may never open it again.
    records.offer(bundled ? achievements.map((each) => toRecord(career, each)) : []);
    earned.forEach((each) => records.earn(toRecord(career, each)));
    keepAchievements(
      rulebook.pack.id,
      earned.map(({ id }) => id),
    );
  }
  if (
    (!entry || entry.nextStage !== null) &&
    career.milestones.some(({ nextStage }) => nextStage !== null)
  ) {
    const score = scoreOf(career);
    records.noteBest(rulebook.pack.id, {
      title: rulebook.title,
      detail: describeScore(rulebook, score),
      score,
    });
  }
}
