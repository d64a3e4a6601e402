import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { today } from '../../../../shell/records/calendar';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import type { Grade } from '../../content/judge';
import { CAMPAIGN } from '../../content/menu/days';
import { placeIn } from '../../sim/record/modes';
import { lockOn } from '../../sim/record/record';
import { isFailed } from '../../sim/service/service';
import { dayRank, isUsual, modeOf, recordKey, type Menu } from '../../sim/shift/menu';
import type { State } from '../../sim/state';
import { longDate } from '../../text/format';
import { briefingOf, menuLabel } from '../../text/menu/days';
import { NEW_RUN } from '../record/enter';
import type { KitchenSession } from '../session';

interface Entry {
  menu: DeepReadonly<Menu>;
  label: string;
  title: string;
  grade?: Grade;
  mark?: number;
  locked: boolean;
  /** It was left with food on the go. */
  begun: boolean;
}

function entryFor(state: DeepReadonly<State>, menu: DeepReadonly<Menu>): Entry {
  const key = recordKey(menu) ?? '';
  const place = placeIn(state, modeOf(menu));
  const begun = place?.phase === 'cooking' && recordKey(place.menu) === recordKey(menu);
  return {
    menu,
    label: menuLabel(menu),
    title: briefingOf(menu).title,
    grade: state.bestGrades[key],
    mark: state.bestMarks[key],
    locked: lockOn(state, menu) !== undefined,
    begun,
  };
}

function sectionsOf(state: DeepReadonly<State>): [heading: string, entries: Entry[]][] {
  const { bestGrades, bestRun, furthestUsual, parked } = state;
  const day = (id: string): Entry => entryFor(state, { mode: 'day', id });
  const run = placeIn(state, 'endless');
  const running = run?.service && !isFailed(run.service) ? briefingOf(run.menu).title : null;
  const finished = Object.keys(bestGrades).filter(isUsual);
  const hasUsual =
    finished.length > 0 || parked.usual || dayRank(state.furthestDay) > dayRank('15');
  const unfinished =
    placeIn(state, 'daily')?.phase === 'cooking' ? [recordKey(placeIn(state, 'daily')!.menu)!] : [];
  const dates = [
    ...new Set([
      today(),
      ...unfinished,
      ...Object.keys(bestGrades).filter((key) => /^\d{4}-/.test(key)),
    ]),
  ]
    .sort()
    .reverse();
  const [todays, ...past] = dates.map((date): Entry => ({
    ...entryFor(state, { mode: 'daily', date }),
    label: date === today() ? 'Today' : longDate(date),
    title: 'Daily order',
  }));
  const practice = placeIn(state, 'practice');
  return [
    [
      'Any morning',
      [
        todays!,
        {
          ...entryFor(state, NEW_RUN),
          label:
            running ??
            (bestRun.served > 0 ? `Best: ${bestRun.served} well served` : 'Three walkouts'),
          title: 'Endless',
        },
        ...(practice?.phase === 'cooking'
          ? [{ ...entryFor(state, practice.menu), title: 'As you left it' }]
          : []),
      ],
    ],
    ['The café', CAMPAIGN.map(({ id }) => day(id))],
    ['His usual', hasUsual ? [...new Set([...finished, String(furthestUsual)])].map(day) : []],
    ['Other daily orders', past],
  ];
}

/** Every day and service with its best mark, and the other modes. */
export function Orders({
  session,
  onChoose,
}: {
  session: KitchenSession;
  onChoose(menu: DeepReadonly<Menu>): void;
}): ReactNode {
  const sections = useProjection(session, sectionsOf);
  return sections.map(
    ([heading, entries]) =>
      entries.length > 0 && (
        <section key={heading}>
          <h3>{heading}</h3>
          <div className="book-grid">
            {entries.map(({ menu, label, title, grade, mark, locked, begun }, index) => (
              <Button
                key={index}
                className="book-entry"
                data-locked={locked || undefined}
                onClick={() => onChoose(menu)}
              >
                <small>
                  {label}
                  {mark !== undefined && ` · ${mark}`}
                  {begun && ' · on the go'}
                </small>
                <b>{title}</b>
                {grade && (
                  <span className="stamp" data-grade={grade}>
                    {grade}
                  </span>
                )}
                {locked && <Lock size={16} role="img" aria-label="locked" />}
              </Button>
            ))}
          </div>
        </section>
      ),
  );
}
