import { BookOpen, Lightbulb, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { LANDS } from '../../content/lands';
import type { Branch } from '../../content/research/node';
import { recipeOf } from '../../sim/planning/ways';
import { placeName } from '../../text/names';
import { nearestLand } from '../art/ground/island';
import { entriesForGoal } from '../books/recipe-entries';
import { contains } from '../camera/areas';
import { goTo, goToLand, goToSpring } from '../camera/travel';
import { openBook, useGame, useGameState, useUi } from '../game-view';
import { greatLawOf } from '../lessons/great-laws';
import { hasLesson } from '../lessons/hints';
import { GREAT_LESSONS } from '../lessons/lessons';
import { GATE_MIDDLE } from '../scene/animations';

/** The ways to a goal: its recipes, the place where it is pursued, and hints that were sent away. */
export function GoalLinks({ branch }: { branch?: Branch }): ReactNode {
  const game = useGame();
  const { camera, ui, session } = game;
  const hintsShown = useUi((chosen) => chosen.hintsShown);
  const { teachable, hasRecipes, laws, here, gateInSight } = useGameState((state) => ({
    teachable: hasLesson(state) && !session.spectating,
    hasRecipes: entriesForGoal(state).some(({ kind }) => kind !== 'deposit'),
    laws: [
      ...new Set(
        entriesForGoal(state)
          .flatMap((way) => recipeOf(way) ?? [])
          .flatMap((recipe) => greatLawOf(recipe) ?? []),
      ),
    ],
    here: nearestLand(camera.x, camera.y).id,
    gateInSight: contains(camera.visibleArea(), GATE_MIDDLE),
  }));
  const land = LANDS.all.find(({ id }) => id === branch && id !== here);
  return (
    <div className="choices">
      {hasRecipes && (
        <Button icon={BookOpen} onClick={() => openBook(game, 'goalRecipes')}>
          What it takes
        </Button>
      )}
      {laws.map((lesson) => (
        <Button
          key={lesson}
          icon={Lightbulb}
          onClick={() => ui.setState({ book: 'greatLaws', lesson })}
        >
          {GREAT_LESSONS[lesson].name}
        </Button>
      ))}
      {laws.includes('kingdom') && (
        <Button icon={MapPin} onClick={() => goToSpring(game)}>
          Find a spring
        </Button>
      )}
      {land && (
        <Button icon={MapPin} onClick={() => goToLand(game, land.id)}>
          Go to {placeName(land.id)}
        </Button>
      )}
      {(branch === 'gate' || branch === 'paradox') && !gateInSight && (
        <Button icon={MapPin} onClick={() => goTo(game, GATE_MIDDLE)}>
          Go to the gate
        </Button>
      )}
      {teachable && !hintsShown && (
        <Button icon={Lightbulb} onClick={() => ui.setState({ hintsShown: true })}>
          Show hints
        </Button>
      )}
    </div>
  );
}
