import { Hammer, MapPin } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { ITEMS } from '../../content/items';
import { LANDS, type LandId } from '../../content/lands';
import { RECIPES } from '../../content/recipes';
import { isUnlocked } from '../../sim/queries';
import type { Art } from '../art/art';
import { LAND_LOOKS } from '../art/lands';
import { badgeArt } from '../art/marks';
import { slotForRecipe, takeForRecipe } from '../building/shelves';
import { goToDeposit, goToInspect } from '../camera/travel';
import { useUi, useGame, useGameState } from '../game-view';
import { Book } from '../parts/Book';
import { Picture } from '../parts/Picture';
import { PlainButton } from '../parts/PlainButton';
import { Tabs } from '../parts/Tabs';
import { unlockedBy } from '../research/unlocks';
import { slotArt } from '../scene/thumbnails';
import { ENTRIES, entriesForGoal, makersOf, type Entry } from './recipe-entries';
import { RecipeLine } from './RecipeLine';

type Chapter = LandId | 'goal';

const GOAL_TAB = { id: 'goal', name: 'Your goal' } as const;

function artOf({ way, id, lands }: Entry): Art {
  if (way === 'time') {
    return badgeArt('hourglass', LAND_LOOKS[lands[0]!].banner);
  }
  return slotArt(way === 'deposit' ? 'extractor' : slotForRecipe(id));
}

function mentions({ name, where, inputs, outputs }: Entry, words: string): boolean {
  const items = Object.keys({ ...inputs, ...outputs }).map((item) => ITEMS.get(item).name);
  return [name, where, ...items].some((text) => text.toLowerCase().includes(words));
}

/** It opens at the land in view, or else at all that goes into the present goal. */
export function RecipeBook({ atGoal = false }: { atGoal?: boolean }): ReactNode {
  const landInView = useUi(({ lesson }) => lesson);
  const [chapter, setChapter] = useState<Chapter>(atGoal ? 'goal' : landInView);
  const [search, setSearch] = useState('');
  const forGoal = useGameState(entriesForGoal);
  const locked = useGameState((state) =>
    RECIPES.all.map(({ id }) => id).filter((id) => !isUnlocked(state, 'recipes', id)),
  );
  const words = search.trim().toLowerCase();
  const entries =
    chapter === 'goal' && !words
      ? forGoal
      : ENTRIES.filter((entry) =>
          words ? mentions(entry, words) : entry.lands.some((land) => land === chapter),
        ).sort((a, b) => Number(locked.includes(a.id)) - Number(locked.includes(b.id)));
  const tabs: { id: Chapter; name: string }[] = [
    ...(forGoal.length > 0 ? [GOAL_TAB] : []),
    ...LANDS.all,
  ];
  const turnTo = (id: Chapter): void => {
    setChapter(id);
    setSearch('');
  };

  return (
    <Book title="The Book of Recipes" className="tall">
      <div className="book-head">
        <Tabs label="Chapter" tabs={tabs} chosen={chapter} onChoose={turnTo} />
        <input
          type="search"
          aria-label="Search by item or building"
          placeholder="Search by item or building"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </div>
      {words && entries.length === 0 && <p>No recipe mentions “{search}”.</p>}
      <ul className="entries recipes">
        {entries.map((entry) => (
          <RecipeEntry key={entry.id} entry={entry} locked={locked.includes(entry.id)} />
        ))}
      </ul>
    </Book>
  );
}

/** Each press leads to the next of them, so that a line that already runs can be found and tapped. */
function OwnMakers({ entry }: { entry: Entry }): ReactNode {
  const game = useGame();
  const places = useGameState((state) => makersOf(state, entry.id).map(({ x, y }) => ({ x, y })));
  const inspected = useUi((ui) => ui.inspected);
  const seen = places.findIndex(({ x, y }) => x === inspected?.x && y === inspected.y);
  const next = places[(seen + 1) % places.length];
  return (
    next && (
      <p className="own-makers">
        You have {places.length}.{' '}
        <PlainButton aria-label={`Show me: ${entry.name}`} onClick={() => goToInspect(game, next)}>
          Show me
        </PlainButton>
      </p>
    )
  );
}

function RecipeEntry({ entry, locked }: { entry: Entry; locked: boolean }): ReactNode {
  const game = useGame();
  const { id, name, where, way } = entry;
  return (
    <li data-locked={locked || undefined}>
      <Picture art={artOf(entry)} size={62} />
      <div>
        <b>{name}</b> <i className="aside">{where}</i>
        <RecipeLine recipe={entry} />
        <OwnMakers entry={entry} />
        {locked && <p className="aside">Learnt from {unlockedBy('recipes', id)?.name}.</p>}
      </div>
      {way === 'deposit' && (
        <Button icon={MapPin} aria-label={`Find: ${name}`} onClick={() => goToDeposit(game, id)}>
          Find
        </Button>
      )}
      {way === 'recipe' && !locked && !game.session.spectating && (
        <Button icon={Hammer} aria-label={`Build: ${name}`} onClick={() => takeForRecipe(game, id)}>
          Build
        </Button>
      )}
    </li>
  );
}
