import { useState, type ReactNode } from 'react';
import { formatCount } from '../../../../core/format';
import { Button } from '../../../../shell/ui/Button';
import { BUILDINGS } from '../../content/buildings';
import { ITEMS, type Goods } from '../../content/items';
import { NODES } from '../../content/research/catalogue';
import { FREQUENCIES } from '../../content/runes';
import { addAll } from '../../sim/goods/ledger';
import {
  BROUGHT_IN,
  planOrder,
  planProduction,
  soulsOf,
  wholeUp,
  type PlanStep,
} from '../../sim/planning/production-plan';
import { recipeOf } from '../../sim/planning/ways';
import { costOf } from '../../sim/queries';
import { orderOf } from '../../sim/research/unlocks';
import type { ReadonlyState } from '../../sim/state';
import { itemName } from '../../text/names';
import { formatRate } from '../../text/planning';
import { itemArt } from '../art/items';
import { frequencyArt } from '../art/mana';
import { entriesForGoal } from '../books/recipe-entries';
import { slotForRecipe, toolInSlot } from '../building/shelves';
import { layoutOf } from '../building/tool';
import { useGame, useUi, type UiState } from '../game-view';
import { Book } from '../parts/Book';
import { GoodsList } from '../parts/GoodsList';
import { Picture } from '../parts/Picture';
import { Tabs } from '../parts/Tabs';
import { GoodsPicker } from './GoodsPicker';
import './planner.css';
import { RateField } from './RateField';
import { Rates } from './Rates';
import { StepRow } from './StepRow';

type Planned = NonNullable<UiState['planned']>;

const SCOPES = [
  { id: 'order', name: 'The whole order' },
  { id: 'good', name: 'One good' },
];

function orderedForGoal(state: ReadonlyState): Goods {
  const { goal } = state.research;
  return (goal && orderOf(state, NODES.get(goal))?.perMinute) || {};
}

/** The goal's standing order, or else the last thing that goes into it. */
function planForGoal(state: ReadonlyState): Planned {
  const [ordered] = Object.entries(orderedForGoal(state));
  const [item, perMinute] = ordered ?? [
    Object.keys(entriesForGoal(state).at(-1)?.outputs ?? {})[0] ?? 'gear',
    60,
  ];
  return { item, perMinute, ways: {}, whole: true };
}

export function PlannerBook(): ReactNode {
  const { ui, session } = useGame();
  const planned = useUi((chosen) => chosen.planned) ?? planForGoal(session.state);
  const { item, perMinute, ways } = planned;
  const [choosing, setChoosing] = useState(false);
  const change = (changes: Partial<Planned>): void =>
    ui.setState({ planned: { ...planned, ...changes } });
  const ordered = orderedForGoal(session.state);
  const hasOrder = Object.keys(ordered).length > 1;
  const isWhole = hasOrder && planned.whole === true;
  const { steps, broughtIn, byProducts } = isWhole
    ? planOrder(session.state, ordered, ways)
    : planProduction(session.state, item, perMinute, ways);
  const chooseWay = (good: string, way: string): void => change({ ways: { ...ways, [good]: way } });
  return (
    <Book title="The Planner" className="tall planner">
      <div className="planner-head">
        {hasOrder && (
          <Tabs
            label="What to plan"
            tabs={SCOPES}
            chosen={isWhole ? 'order' : 'good'}
            onChoose={(scope) => change({ whole: scope === 'order' })}
          />
        )}
        {isWhole ? (
          <GoodsList goods={Object.entries(ordered)} />
        ) : (
          <>
            <Button
              aria-expanded={choosing}
              title="Choose another good"
              onClick={() => setChoosing(!choosing)}
            >
              <Picture art={itemArt(item)} size={30} />
              {ITEMS.get(item).name} <u>change</u>
            </Button>
            <RateField perMinute={perMinute} onChange={(rate) => change({ perMinute: rate })} />
          </>
        )}
      </div>
      {choosing && !isWhole ? (
        <GoodsPicker
          onChoose={(good) => {
            change({ item: good, whole: false });
            setChoosing(false);
          }}
        />
      ) : (
        <>
          <ol className="plan-steps" aria-label="Steps">
            {steps.toReversed().map((step) => (
              <StepRow
                key={step.way.id}
                step={step}
                isTarget={isWhole ? step.item in ordered : step.item === item}
                onChooseWay={chooseWay}
              />
            ))}
          </ol>
          <div className="plan-totals">
            <div>
              <Rates heading="Brought in, each minute" goods={broughtIn} />
              <div className="choices">
                {Object.keys(broughtIn)
                  .filter((good) => ways[good] === BROUGHT_IN)
                  .map((good) => (
                    <Button key={good} onClick={() => chooseWay(good, '')}>
                      Plan {itemName(good)} too
                    </Button>
                  ))}
              </div>
            </div>
            <Rates heading="Left over, each minute" goods={byProducts} />
            <Wells steps={steps} />
            <Souls {...soulsOf(session.state, steps)} />
            <Rates heading="The machines cost" goods={costOfSteps(session.state, steps)} />
          </div>
        </>
      )}
    </Book>
  );
}

function costOfSteps(state: ReadonlyState, steps: readonly PlanStep[]): Goods {
  const cost: Goods = {};
  for (const { way, toBuild } of steps.filter((step) => step.toBuild > 0)) {
    const slot = way.kind === 'recipe' ? slotForRecipe(way.id) : way.building!;
    addAll(cost, costOf(state, layoutOf(toolInSlot(slot))), toBuild);
  }
  return cost;
}

function Souls({ burnt, given }: { burnt: number; given: number }): ReactNode {
  return (
    burnt > 0 && (
      <div>
        <h3 className="rubric">Souls, each minute</h3>
        <ul>
          <li>
            It burns {formatRate(burnt)}, and lanterns can catch {formatRate(given)} from its own
            bodies.
            {burnt > given && ' Lay more lines for their light alone.'}
          </li>
        </ul>
      </div>
    )
  );
}

function Wells({ steps }: { steps: readonly PlanStep[] }): ReactNode {
  const draws = [false, true].flatMap((ley) => {
    const users = steps.filter(({ way }) => (recipeOf(way)?.ley ?? false) === ley);
    return FREQUENCIES.map((frequency) => ({
      frequency,
      source: BUILDINGS.get(ley ? 'ley-tap' : 'well'),
      mana: users.reduce((sum, step) => sum + (step.manaPerSecond[frequency] ?? 0), 0),
    })).filter(({ mana }) => mana > 0);
  });
  return (
    draws.length > 0 && (
      <div>
        <h3 className="rubric">Mana, each second</h3>
        <ul className="goods">
          {draws.map(({ frequency, source, mana }) => (
            <li key={frequency + source.id}>
              <Picture art={frequencyArt(frequency)} size={20} />
              {formatRate(mana)} {frequency}:{' '}
              {formatCount(wholeUp(mana / source.manaPerSecond), source.id.replace('-', ' '))}
            </li>
          ))}
        </ul>
      </div>
    )
  );
}
