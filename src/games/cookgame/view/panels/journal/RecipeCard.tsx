import { Dices, Pencil, Star } from 'lucide-react';
import { useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { formatCount, formatMoney } from '../../../../../core/format';
import { blurOnEnter } from '../../../../../shell/input/widget-keys';
import { BASES } from '../../../content/products/bases';
import { STOCK } from '../../../content/tuning';
import { costOf, valueOf } from '../../../sim/mixing/products';
import { mostTubs } from '../../../sim/mixing/workbench';
import { rejectionOf } from '../../../sim/simulation';
import type { CommandOf } from '../../../sim/state/commands';
import type { Recipe } from '../../../sim/state/state';
import { batchesOf } from '../../../sim/stock/batches';
import { packableTubs } from '../../../sim/stock/packing';
import { suggestName } from '../../../text/brand-names';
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
    if (!tub) {
      return null;
    }
    const make = (tubs: number): CommandOf<'make'> => ({
      type: 'make',
      batchId: tub.id,
      additiveIds: [...recipe.steps],
      tubs,
    });
    const tubs = Math.max(1, mostTubs(state, tub, recipe.steps));
    const ways = [make(Math.max(1, packableTubs(state, tub))), make(tubs)];
    return (
      ways.find((way) => !rejectionOf(state, way)) ??
      ({ type: 'mixRecipe', recipeId: recipe.id, batchId: tub.id, tubs } as const)
    );
  });
  const [mixed, setMixed] = useState(0);
  return (
    <>
      {job ? (
        <CommandButton
          primary
          explain={mixed === 0}
          command={job}
          onDone={() => setMixed(mixed + job.tubs)}
        >
          {job.type === 'make' ? 'Make and pack' : 'Mix'} {formatCount(job.tubs, 'tub')}
        </CommandButton>
      ) : (
        mixed === 0 && (
          <span className="aside">You have no plain {BASES.get(baseId).name} to mix.</span>
        )
      )}
      {mixed > 0 && (
        <b className="good" role="status">
          Done: {formatCount(mixed, 'tub')}.
        </b>
      )}
    </>
  );
}

export function RecipeCard({ recipe, baseId }: Props): ReactNode {
  const { id: recipeId, effects, steps, starred } = recipe;
  const name = recipeName(recipe);
  const rename = (field: HTMLInputElement): void => {
    if (
      field.value !== field.defaultValue &&
      !sendCommand({ type: 'nameRecipe', recipeId, name: field.value })
    ) {
      field.value = field.defaultValue;
    }
  };
  const field = useRef<HTMLInputElement>(null);
  const suggested = suggestName(recipeId, recipe.name);
  const onClosing = useEffectEvent(rename);
  // A panel that closes takes its field away without a blur, and what was typed must not go too.
  useLayoutEffect(() => {
    const input = field.current!;
    return () => onClosing(input);
  }, []);
  return (
    <li className="card stack">
      <div className="media">
        <Goo baseId={baseId} effects={effects} size={68} />
        <div className="grow">
          <label className="tab-inline">
            <input
              ref={field}
              className="journal-name"
              aria-label="Recipe name"
              title="Rename"
              defaultValue={name}
              maxLength={STOCK.longestRecipeName}
              onFocus={({ target }) => target.select()}
              onBlur={({ target }) => rename(target)}
              onKeyDown={blurOnEnter}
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
        {suggested && (
          <CommandButton
            icon={Dices}
            command={{ type: 'nameRecipe', recipeId, name: suggested }}
            onDone={() => void (field.current!.value = suggested)}
          >
            Name it
          </CommandButton>
        )}
        <MixAgain recipe={recipe} baseId={baseId} />
      </div>
    </li>
  );
}
