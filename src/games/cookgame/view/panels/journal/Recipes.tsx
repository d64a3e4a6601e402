import { useState, type ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import { valueOf } from '../../../sim/mixing/products';
import type { Recipe } from '../../../sim/state/state';
import { effectName, recipeName } from '../../../text/names';
import { useGame } from '../../store';
import { RecipeCard } from './RecipeCard';

const PAGE = 12;
const SEARCH_FROM = 5;

function matches(recipe: Recipe, query: string): boolean {
  const text = [recipeName(recipe), ...recipe.effects.map(effectName)].join(' ').toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export function Recipes({ baseId }: { baseId: string }): ReactNode {
  const recipes = useGame((state) => state.recipes);
  const [query, setQuery] = useState('');
  const [shown, setShown] = useState(PAGE);
  const worth = ({ effects }: Recipe): number => valueOf({ baseId, effects });
  const found = recipes
    .filter((recipe) => matches(recipe, query))
    .sort((a, b) => Number(b.starred) - Number(a.starred) || worth(b) - worth(a));
  if (recipes.length === 0) {
    return <p className="empty">Blank pages. Whatever you mix is written here, with its steps.</p>;
  }
  return (
    <>
      {recipes.length >= SEARCH_FROM && (
        <input
          type="search"
          aria-label="Search recipes"
          placeholder={`Search ${recipes.length} recipes by name or effect`}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      )}
      {found.length === 0 && <p className="empty">No recipe matches that.</p>}
      <ul className="cards tab-two-up">
        {found.slice(0, shown).map((recipe) => (
          <RecipeCard key={recipe.id} recipe={recipe} baseId={baseId} />
        ))}
      </ul>
      {found.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
    </>
  );
}
