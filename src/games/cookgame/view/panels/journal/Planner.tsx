import { Ban, Check, WandSparkles } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import { CUSTOMERS } from '../../../content/people/customers';
import { BYLAW_TERMS } from '../../../content/town/bylaws';
import { knownEffects, knownTable, plannerSteps } from '../../../sim/mixing/planner';
import { hasBylaw, tablesOf } from '../../../sim/new-town/tables';
import type { ReadonlyState } from '../../../sim/state/state';
import { whyLocked } from '../../../text/rejections';
import { EffectChip } from '../../art/EffectChip';
import { useGame, useSession } from '../../store';
import { Segments } from '../kit/Segments';
import { PlanResult } from './PlanResult';
import { usePlanner } from './use-planner';

type Wish = 'wanted' | 'unwanted';
type Wishes = Record<string, Wish | undefined>;

const DEPTHS = [2, 3, 4, 5, 6, 7, 8].map((steps) => ({ id: steps, name: steps }));
const FIRST_DEPTH = 4;
const NEXT_WISH = { none: 'wanted', wanted: 'unwanted', unwanted: undefined } as const;

function tastesOf(state: ReadonlyState, customerId: string, effects: readonly string[]): Wishes {
  const customer = tablesOf(state).customers.find(customerId);
  if (!customer) {
    return {};
  }
  const liked = customer.likes.map((id) => [id, 'wanted'] as const);
  const all = [...liked, [customer.hates, 'unwanted'] as const];
  return Object.fromEntries(all.filter(([id]) => effects.includes(id)));
}

export function Planner({ baseId }: { baseId: string }): ReactNode {
  const { lock, regulars, ...knowledge } = useGame((state) => ({
    lock: whyLocked(state, 'planner'),
    regulars: state.customers.filter(({ standing }) => standing !== 'stranger').map(({ id }) => id),
    rank: state.rank,
    knownRules: state.knownRules,
  }));
  const { state: live } = useSession();
  const mostSteps = Math.min(
    plannerSteps(knowledge.rank),
    hasBylaw(live, 'small-spoons') ? BYLAW_TERMS.mostSteps : Infinity,
  );
  const [depth, setDepth] = useState(Math.min(FIRST_DEPTH, mostSteps));
  const [wishes, setWishes] = useState<Wishes>({});
  const answer = useRef<HTMLElement>(null);
  const { planning, start, cancel } = usePlanner();
  if (lock) {
    return <p className="empty">The planner works out recipes for you. {lock}</p>;
  }
  const table = knownTable({ ...knowledge, town: live.town });
  const effects = knownEffects(table);
  const those = (wish: Wish): string[] => effects.filter((id) => wishes[id] === wish);
  const search = (): void => {
    start(table, { baseId, depth, wanted: those('wanted'), unwanted: those('unwanted') });
    // On a narrow screen the answer comes below the fold.
    answer.current?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <div className="tab-columns">
      <section className="stack">
        <div className="row tab-spread">
          <h3>What should it do?</h3>
          <select
            aria-label="Suit a customer"
            onChange={(event) => setWishes(tastesOf(live, event.target.value, effects))}
          >
            <option value="">Anything valuable</option>
            {regulars.map((id) => (
              <option key={id} value={id}>
                Suit {CUSTOMERS.get(id).name}
              </option>
            ))}
          </select>
        </div>
        <p className="aside">
          Press an effect once to insist on it, and twice to keep it out. With each rank the planner
          sees a step further.
        </p>
        <div className="chips journal-wishes">
          {effects.map((id) => (
            <button
              key={id}
              type="button"
              data-wish={wishes[id]}
              onClick={() => setWishes({ ...wishes, [id]: NEXT_WISH[wishes[id] ?? 'none'] })}
            >
              <EffectChip id={id}>
                {wishes[id] === 'wanted' && <Check size={15} aria-label="wanted" />}
                {wishes[id] === 'unwanted' && <Ban size={15} aria-label="kept out" />}
              </EffectChip>
            </button>
          ))}
        </div>
        <div className="row">
          <b>Most steps</b>
          <Segments
            label="Most steps"
            options={DEPTHS.filter(({ id }) => id <= mostSteps)}
            chosen={depth}
            onChoose={setDepth}
          />
          <Button primary icon={WandSparkles} onClick={search}>
            Find the best
          </Button>
        </div>
      </section>
      <section ref={answer} className="card stack journal-plan" aria-live="polite">
        <PlanResult
          planning={planning}
          baseId={baseId}
          rules={table.rules.length}
          onCancel={cancel}
        />
      </section>
    </div>
  );
}
