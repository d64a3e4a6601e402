import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { RECIPES } from '../../content/recipes';
import type { Frequency, Rune } from '../../content/runes';
import type { Settings } from '../../sim/commands';
import type { Point } from '../../sim/map/geometry';
import { buildingAt } from '../../sim/queries';
import type { Description } from '../../text/description';
import type { Art } from '../art/art';
import { itemArt } from '../art/items';
import { frequencyArt, runeArt } from '../art/mana';
import { sendCommand, useGame } from '../game-view';
import { Picture } from '../parts/Picture';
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

/** One setting of a building, with a button for each value. */
export function ChoiceRow({ at, choice, narrow = false }: Props): ReactNode {
  const game = useGame();
  const { key, label, value, options } = choice;
  const pictureOf = PICTURES[key];
  // Two recipes for one good have the same picture, so recipes are always named.
  const terse =
    pictureOf !== undefined && key !== 'recipe' && (narrow || options.length > MOST_LABELLED);
  const chosen = options.find((option) => option.value === value);
  // Many goods look alike at this size, so those that matter here come first, and by name.
  const coming = terse ? options.filter((option) => option.coming) : [];
  const others = options.filter((option) => !coming.includes(option));

  const choose = (settings: Settings): void => {
    const [twin] = buildingAt(game.session.state, at.x, at.y)?.neighbours ?? [];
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
          aria-pressed={option === chosen}
          onClick={() => option !== chosen && choose({ [key]: option.value })}
        >
          {pictureOf && <Picture art={pictureOf(String(option.value))} size={24} />}
          {named && option.label}
        </Button>
      ))}
    </div>
  );

  return (
    <div role="group" aria-label={label}>
      <h3 className="rubric">{terse && chosen ? `${label}: ${chosen.label}` : label}</h3>
      {coming.length > 0 && (
        <>
          <p className="aside">Its belt brings these:</p>
          {buttons(coming, true)}
          <p className="aside">Or any other:</p>
        </>
      )}
      {buttons(others, !terse)}
    </div>
  );
}
