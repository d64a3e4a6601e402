import { useState, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { RECIPES } from '../../content/recipes';
import type { Frequency, Rune } from '../../content/runes';
import type { Settings } from '../../sim/commands';
import type { Point } from '../../sim/map/geometry';
import { buildingAt } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import type { Description } from '../../text/description';
import type { Art } from '../art/art';
import { itemArt } from '../art/items';
import { frequencyArt, runeArt } from '../art/mana';
import { stockForGoal } from '../books/recipe-entries';
import { sendCommand, useGame } from '../game-view';
import { Picture } from '../parts/Picture';
import { shortNumber } from '../parts/wording';
import { recipeArt } from '../research/unlocks';

type Choice = Description['choices'][number];

/** With more options than this, only their pictures are shown. */
const MOST_LABELLED = 12;

const PICTURES: Partial<Record<Choice['key'], (value: string) => Art>> = {
  recipe: recipeArt,
  item: itemArt,
  frequency: (value) => frequencyArt(value as Frequency),
  rune: (value) => runeArt(value as Rune),
};

interface Props {
  at: Point;
  choice: Choice;
  /** There is room for one row of pictures, and no more. */
  narrow?: boolean;
}

function stockedForGoal(state: ReadonlyState, options: Choice['options']): Choice['options'] {
  const stock = stockForGoal(state);
  // The finer a good is, the more work a hatch of it spares, so those come first.
  return options.toReversed().flatMap(({ value, label }) => {
    const held = stock[String(value)];
    return held ? { value, label: `${label}: ${shortNumber(held)}` } : [];
  });
}

/** One setting of a building, with a button for each value. */
export function ChoiceRow({ at, choice, narrow = false }: Props): ReactNode {
  const game = useGame();
  const { key, label, value, options } = choice;
  const pictureOf = PICTURES[key];
  // Two recipes for one good have the same picture, so recipes are always named.
  const terse =
    pictureOf !== undefined && key !== 'recipe' && (narrow || options.length > MOST_LABELLED);
  // A picture has no name beside it, so the heading names the one under the pointer or the focus.
  const [pointedAt, pointAt] = useState<string | null>(null);
  const subject = pointedAt ?? options.find((option) => option.value === value)?.label;
  // Many goods look alike at this size, so those that matter here come first, and by name.
  const { state } = game.session;
  const isHatch = key === 'item' && buildingAt(state, at.x, at.y)?.type.role === 'hatch';
  const offered = isHatch ? stockedForGoal(state, options) : options.filter((each) => each.coming);
  const coming = terse ? offered : [];
  const others = options.filter((option) => !coming.some((each) => each.value === option.value));

  const choose = (settings: Settings): void => {
    const [twin] = buildingAt(state, at.x, at.y)?.neighbours ?? [];
    const isShared = settings.recipe !== undefined && RECIPES.get(settings.recipe).parted;
    sendCommand(game, { type: 'configure', ...at, settings });
    if (isShared && twin && twin.settings.recipe !== settings.recipe) {
      sendCommand(game, { type: 'configure', x: twin.x, y: twin.y, settings });
    }
  };

  const buttons = (shown: Choice['options'], named: boolean): ReactNode => (
    <div className="choices">
      {shown.map((option) => (
        <Button
          key={String(option.value)}
          aria-label={named ? undefined : option.label}
          aria-pressed={option.value === value}
          onFocus={() => pointAt(named ? null : option.label)}
          onBlur={() => pointAt(null)}
          onMouseEnter={() => pointAt(named ? null : option.label)}
          onMouseLeave={() => pointAt(null)}
          onClick={() => option.value !== value && choose({ [key]: option.value })}
        >
          {pictureOf && <Picture art={pictureOf(String(option.value))} size={24} />}
          {named && option.label}
        </Button>
      ))}
    </div>
  );

  return (
    <div role="group" aria-label={label} data-asking={(coming.length > 0 && !value) || undefined}>
      <h3 className="rubric" data-naming={terse || undefined}>
        {terse && subject ? `${label}: ${subject}` : label}
      </h3>
      {coming.length > 0 && (
        <>
          <p className="aside">
            {isHatch ? 'In stock, and of use to your goal:' : 'Its belt brings these:'}
          </p>
          {buttons(coming, true)}
          <p className="aside">Or any other:</p>
        </>
      )}
      {buttons(others, !terse)}
    </div>
  );
}
