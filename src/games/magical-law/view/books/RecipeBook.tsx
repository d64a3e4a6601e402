import { Hammer, MapPin } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { ITEMS } from '../../content/items';
import { LANDS, type LandId } from '../../content/lands';
import { RECIPES } from '../../content/recipes';
import { WAYS, type Way } from '../../sim/planning/ways';
import { isUnlocked } from '../../sim/queries';
import { wayName, wayPlace } from '../../text/planning';
import { takeForRecipe } from '../building/shelves';
import { goToDeposit, goToInspect } from '../camera/travel';
import { useGame, useGameState, useUi } from '../game-view';
import { Book } from '../parts/Book';
import { Picture } from '../parts/Picture';
import { PlainButton } from '../parts/PlainButton';
import { Tabs } from '../parts/Tabs';
import { unlockedBy } from '../research/unlocks';
import { lackingFirst, makersOf } from './recipe-entries';
import { RecipeLine } from './RecipeLine';
import { wayArt } from './way-art';

type Chapter = LandId | 'goal';

const GOAL_TAB = { id: 'goal', name: 'Your goal' } as const;

function mentions(way: Way, words: string): boolean {
  const items = Object.keys({ ...way.inputs, ...way.outputs }).map((item) => ITEMS.get(item).name);
  return [wayName(way), wayPlace(way), ...items].some((text) => text.toLowerCase().includes(words));
}

/** It opens at the land in view, or else at all that goes into the present goal. */
export function RecipeBook({ atGoal = false }: { atGoal?: boolean }): ReactNode {
  const landInView = useUi(({ lesson }) => lesson);
  const [chapter, setChapter] = useState<Chapter>(atGoal ? 'goal' : landInView);
  const [search, setSearch] = useState('');
  const forGoal = useGameState(lackingFirst);
  const locked = useGameState((state) =>
    RECIPES.all.map(({ id }) => id).filter((id) => !isUnlocked(state, 'recipes', id)),
  );
  const words = search.trim().toLowerCase();
  const entries =
    chapter === 'goal' && !words
      ? forGoal
      : WAYS.filter((entry) =>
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
function OwnMakers({ entry }: { entry: Way }): ReactNode {
  const game = useGame();
  const places = useGameState((state) => makersOf(state, entry.id).map(({ x, y }) => ({ x, y })));
  const inspected = useUi((ui) => ui.inspected);
  const seen = places.findIndex(({ x, y }) => x === inspected?.x && y === inspected.y);
  const next = places[(seen + 1) % places.length];
  return (
    next && (
      <p className="own-makers">
        You have {places.length}.{' '}
        <PlainButton
          aria-label={`Show me: ${wayName(entry)}`}
          onClick={() => goToInspect(game, next)}
        >
          Show me
        </PlainButton>
      </p>
    )
  );
}

function RecipeEntry({ entry, locked }: { entry: Way; locked: boolean }): ReactNode {
  const game = useGame();
  const { id, kind } = entry;
  const name = wayName(entry);
  return (
    <li data-locked={locked || undefined}>
      <Picture art={wayArt(entry)} size={62} />
      <div>
        <b>{name}</b> <i className="aside">{wayPlace(entry)}</i>
        <RecipeLine recipe={entry} />
        <OwnMakers entry={entry} />
        {locked && <p className="aside">Learnt from {unlockedBy('recipes', id)?.name}.</p>}
      </div>
      {kind === 'deposit' && (
        <Button icon={MapPin} aria-label={`Find: ${name}`} onClick={() => goToDeposit(game, id)}>
          Find
        </Button>
      )}
      {kind === 'recipe' && !locked && !game.session.spectating && (
        <Button icon={Hammer} aria-label={`Build: ${name}`} onClick={() => takeForRecipe(game, id)}>
          Build
        </Button>
      )}
    </li>
  );
}
