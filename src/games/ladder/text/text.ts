import type { GameText, Summary } from '../../../core/game-text';
import { readStats, type Career } from '../sim/career/career';
import { turnOf } from '../sim/play/position';
import type { CareerRejection } from '../sim/rejections';
import { explainLock, showActions } from './card';
import { say } from './language';
import { nameTurn } from './words';

/** What a new version of the pack took away, a sentence each. */
export function describePackChanges({ rulebook, packChanges }: Career): string[] {
  return packChanges.map(({ code, id, detail = '' }) =>
    say(rulebook, `packChange.${code}`, { id, detail }),
  );
}

function explain(rejection: CareerRejection, career: Career): string {
  switch (rejection.code) {
    case 'locked':
      return (
        explainLock(
          career,
          career.card.choices.find(({ id }) => id === rejection.option)!,
        ) ?? ''
      );
    case 'actionShut':
      return showActions(career).find(({ id }) => id === rejection.action)?.lockedReason ?? '';
    default:
      return say(career.rulebook, `refusal.${rejection.code}`, rejection);
  }
}

function summarize(career: Career): Summary {
  const { rulebook, stage, ended } = career;
  const turn = turnOf(career);
  return {
    headline: say(rulebook, 'turn.headline', {
      turn: nameTurn(rulebook, ended ? turn - 1 : turn),
      stage: stage.name,
    }),
    pack: rulebook.pack.id,
    turn,
    stage: stage.id,
    event: career.card.id,
    ended,
    stats: readStats(career),
    packChanges: describePackChanges(career),
  };
}

export const text: GameText<Career, CareerRejection> = { explain, summarize };
