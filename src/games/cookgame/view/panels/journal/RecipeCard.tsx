import { Pencil, Star } from 'lucide-react';
import type { FocusEvent, ReactNode } from 'react';
import { formatCount, formatMoney } from '../../../../../core/format';
import { BASES } from '../../../content/products/bases';
import { STOCK } from '../../../content/tuning';
import { costOf, valueOf } from '../../../sim/mixing/products';
import { mostTubs } from '../../../sim/mixing/workbench';
import type { Recipe } from '../../../sim/state/state';
import { batchesOf } from '../../../sim/stock/batches';
import { recipeName } from '../../../text/names';
import { EffectChips } from '../../art/EffectChip';
import { Goo } from '../../art/Goo';
import { sendCommand, useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { Steps } from './Steps';

interface Props {
  recipe: Recipe;
  baseId: string;
}

function MixAgain({ recipe, baseId }: Props): ReactNode {
  const job = useGame((state) => {
    const [tub] = batchesOf(state, 'tub')
      .filter((batch) => batch.baseId === baseId && batch.effects.length === 0)
      .sort((first, second) => second.quality - first.quality);
    return tub ? { batchId: tub.id, tubs: Math.max(1, mostTubs(state, tub, recipe.steps)) } : null;
  });
  if (!job) {
    return <span className="aside">You have no plain {BASES.get(baseId).name} to mix.</span>;
  }
  return (
    <CommandButton primary explain command={{ type: 'mixRecipe', recipeId: recipe.id, ...job }}>
      Mix {formatCount(job.tubs, 'tub')}
    </CommandButton>
  );
}

export function RecipeCard({ recipe, baseId }: Props): ReactNode {
  const { id: recipeId, effects, steps, starred } = recipe;
  const name = recipeName(recipe);
  const rename = ({ target }: FocusEvent<HTMLInputElement>): void => {
    if (
      target.value !== name &&
      !sendCommand({ type: 'nameRecipe', recipeId, name: target.value })
    ) {
      target.value = name;
    }
  };
  return (
    <li className="card stack">
      <div className="media">
        <Goo baseId={baseId} effects={effects} size={68} />
        <div className="grow">
          <label className="tab-inline">
            <input
              key={name}
              className="journal-name"
              aria-label="Recipe name"
              title="Rename"
              defaultValue={name}
              maxLength={STOCK.longestRecipeName}
              onBlur={rename}
              onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
            />
            <Pencil aria-hidden size={16} />
          </label>
          <p className="aside">
            <span className="figure good">{formatMoney(valueOf({ baseId, effects }))}</span> a unit
            · additives {formatMoney(costOf(steps))} a tub
          </p>
        </div>
        <CommandButton
          icon={Star}
          aria-label={`Star ${name}`}
          aria-pressed={starred}
          command={{ type: 'starRecipe', recipeId, starred: !starred }}
        />
      </div>
      <EffectChips ids={effects} />
      <Steps additiveIds={steps} />
      <div className="row">
        <MixAgain recipe={recipe} baseId={baseId} />
      </div>
    </li>
  );
}
