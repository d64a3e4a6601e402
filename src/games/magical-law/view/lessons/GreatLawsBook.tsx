import { MapPin } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { GREAT_WORKS } from '../../content/great-works';
import { type LandId, LANDS } from '../../content/lands';
import { type Recipe, RECIPES } from '../../content/recipes';
import { toLayout } from '../../sim/blueprints/blueprint';
import { RecipeLine } from '../books/RecipeLine';
import { goToSpring } from '../camera/travel';
import { useGame, useUi } from '../game-view';
import { Book } from '../parts/Book';
import { Picture } from '../parts/Picture';
import { Tabs } from '../parts/Tabs';
import { thumbnailOf } from '../scene/thumbnails';
import { greatLawOf } from './great-laws';
import { GREAT_LESSONS } from './lessons';
import './lessons.css';

/** A circle is set by its runes, so its picture names no recipe. */
function recipesShown(land: LandId): Recipe[] {
  const pictured = GREAT_WORKS[land].flatMap(({ settings }) =>
    settings?.recipe ? RECIPES.get(settings.recipe) : [],
  );
  const isUnderLaw = (recipe: Recipe): boolean => greatLawOf(recipe) === land;
  const lawful = RECIPES.all.filter(isUnderLaw);
  const shown = lawful.filter((recipe) => pictured.includes(recipe));
  return shown.length > 0 ? shown : lawful.slice(0, 1);
}

/** Its pictures can't be taken up and pasted: fitting one to the ground is the puzzle. */
export function GreatLawsBook(): ReactNode {
  const game = useGame();
  const land = useUi(({ lesson }) => lesson);
  const picture = useMemo(() => thumbnailOf(toLayout(GREAT_WORKS[land])), [land]);
  const { name, text } = GREAT_LESSONS[land];
  return (
    <Book title="The Greater Laws">
      <Tabs
        label="Land"
        tabs={LANDS.all}
        chosen={land}
        onChoose={(lesson) => game.ui.setState({ lesson })}
      />
      <div className="great-lesson">
        <h3>{name}</h3>
        <p>{text}</p>
        <Picture art={picture} size={260} width={560} />
        {recipesShown(land).map((recipe) => (
          <RecipeLine key={recipe.id} recipe={recipe} />
        ))}
        {land === 'kingdom' && (
          <Button primary icon={MapPin} onClick={() => goToSpring(game)}>
            Find a spring
          </Button>
        )}
      </div>
    </Book>
  );
}
