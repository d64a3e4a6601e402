import { useState, type ReactNode } from 'react';
import { formatCount, formatMoney } from '../../../../../core/format';
import type { ReadonlyState, Recipe } from '../../../sim/state/state';
import { basketFor } from '../../../sim/stock/routines';
import { recipeName } from '../../../text/names';
import { Goo } from '../../art/Goo';
import { sendCommand, useGame } from '../../store';
import { favouriteRecipes } from '../mixer/favourites';

const MOST_BASKETS = 4;

interface Basket {
  recipe: Recipe;
  items: [id: string, amount: number][];
  price: number;
  affordable: boolean;
}

interface Props {
  tubs: number;
  /** The pigeon calls at every shop on one trip. */
  deliver: boolean;
}

function basketsOf(state: ReadonlyState, { tubs, deliver }: Props): Basket[] {
  return favouriteRecipes(state).map((recipe) => {
    const { items, price } = basketFor(state, recipe.steps, tubs, deliver);
    return { recipe, items, price, affordable: price <= state.cash };
  });
}

/** All that this shop has toward a recipe, in one press. */
export function RecipeBaskets({ tubs, deliver }: Props): ReactNode {
  const all = useGame((state) => basketsOf(state, { tubs, deliver }));
  // A basket that is bought keeps its place, or the next would slide under the finger.
  const [shownIds] = useState(() =>
    all.flatMap(({ recipe, items }) => (items.length > 0 ? recipe.id : [])).slice(0, MOST_BASKETS),
  );
  const baskets = all.filter(({ recipe }) => shownIds.includes(recipe.id));
  if (baskets.length === 0) {
    return null;
  }
  return (
    <section className="stack">
      <h3>The usual: what you lack for {formatCount(tubs, 'tub')}</h3>
      <div className="cards">
        {baskets.map(({ recipe, items, price, affordable }) => (
          <button
            key={recipe.id}
            type="button"
            className="card media"
            disabled={!affordable || items.length === 0}
            onClick={() => sendCommand({ type: 'restock', recipeId: recipe.id, tubs, deliver })}
          >
            <Goo baseId={recipe.baseId} effects={recipe.effects} size={40} />
            <span className="grow goods">
              <strong>{recipeName(recipe)}</strong>
              <span className="aside">
                {items.length === 0
                  ? 'Nothing more needed from here'
                  : affordable
                    ? formatCount(items.length, 'additive')
                    : 'Too dear'}
              </span>
            </span>
            {items.length > 0 && <span className="figure">{formatMoney(price)}</span>}
          </button>
        ))}
      </div>
    </section>
  );
}
