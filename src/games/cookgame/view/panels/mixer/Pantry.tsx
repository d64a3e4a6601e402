import type { ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { hasLuxury } from '../../../sim/career/perks';
import { valueOf } from '../../../sim/mixing/products';
import { mostTubs } from '../../../sim/mixing/workbench';
import type { Batch } from '../../../sim/state/state';
import { recipeName } from '../../../text/names';
import { Goo } from '../../art/Goo';
import { useGame } from '../../store';
import { Goods } from '../kit/Goods';
import { reveal } from '../kit/reveal';
import { Cravings } from './Cravings';
import { favouriteRecipes } from './favourites';

const MOST_RECIPES = 4;

interface Props {
  tubs: readonly Batch[];
  chosen: Batch;
  pressedId: number | null;
  /** What the chosen tub would come out with. */
  effects: readonly string[];
  onChoose(batchId: number): void;
  onFollow(steps: readonly string[]): void;
}

/** The tubs to choose from, and the recipes that the chosen one could follow with what is at hand. */
export function Pantry({
  tubs,
  chosen,
  pressedId,
  effects: mixed,
  onChoose,
  onFollow,
}: Props): ReactNode {
  const recipes = useGame((state) =>
    chosen.effects.length > 0
      ? []
      : favouriteRecipes(state)
          .filter(({ steps }) => mostTubs(state, chosen, steps) > 0 || hasLuxury(state, 'pigeon'))
          .slice(0, MOST_RECIPES),
  );
  return (
    <div className="pantry">
      <h3>Tubs</h3>
      {tubs.map((tub) => (
        <button
          key={tub.id}
          ref={tub.id === pressedId ? reveal : undefined}
          type="button"
          className="card media"
          aria-pressed={tub.id === pressedId}
          onClick={() => onChoose(tub.id)}
        >
          <Goods batch={tub} brief />
        </button>
      ))}
      {recipes.length > 0 && <h3>Recipes</h3>}
      {recipes.map(({ id, name, effects, steps }) => (
        <button key={id} type="button" className="card media" onClick={() => onFollow(steps)}>
          <Goo baseId={chosen.baseId} effects={effects} size={36} />
          <strong className="grow">{recipeName({ name, effects })}</strong>
          {formatMoney(valueOf({ baseId: chosen.baseId, effects }))}
        </button>
      ))}
      <Cravings goods={{ ...chosen, effects: [...mixed] }} />
    </div>
  );
}
