import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Recipe, RECIPES } from '../../content/recipes';
import { recipeRule } from '../../text/planning';
import { frequencyArt } from '../art/mana';
import { GoodsList } from '../parts/GoodsList';
import { Picture } from '../parts/Picture';
import './books.css';

export function RecipeLine({
  recipe,
}: {
  recipe: Pick<Recipe, 'id' | 'inputs' | 'outputs' | 'seconds' | 'frequencies'>;
}): ReactNode {
  const { inputs, outputs, seconds, frequencies } = recipe;
  const known = RECIPES.find(recipe.id);
  const rule = known && recipeRule(known);
  return (
    <div className="recipe-line">
      {Object.keys(inputs).length > 0 && <GoodsList goods={Object.entries(inputs)} />}
      <span className="recipe-arrow">
        {frequencies.map((frequency) => (
          <span key={frequency}>
            <Picture art={frequencyArt(frequency)} size={17} />
            {frequency}
          </span>
        ))}
        {seconds} s
        <ArrowRight size={16} aria-label="makes" />
      </span>
      <GoodsList goods={Object.entries(outputs)} />
      {rule && <p className="aside recipe-rule">{rule}</p>}
    </div>
  );
}
