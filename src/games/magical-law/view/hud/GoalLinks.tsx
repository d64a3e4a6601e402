import { BookOpen, Lightbulb, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { LANDS, placeName } from '../../content/lands';
import type { Branch } from '../../content/research/node';
import { nearestLand } from '../art/ground/island';
import { entriesForGoal } from '../books/recipe-entries';
import { contains } from '../camera/areas';
import { goTo, goToLand } from '../camera/travel';
import { openBook, useChoice, useDesk, useWorld } from '../desk';
import { hasLesson } from '../lessons/advice';
import { GATE_MIDDLE } from '../scene/moments';

/** The ways to a goal: its recipes, the place where it is pursued, and hints that were sent away. */
export function GoalLinks({ branch }: { branch?: Branch }): ReactNode {
  const desk = useDesk();
  const { camera, choices, session } = desk;
  const tutored = useChoice((chosen) => chosen.tutored);
  const { teachable, hasRecipes, here, gateInSight } = useWorld((state) => ({
    teachable: hasLesson(state) && !session.spectating,
    hasRecipes: entriesForGoal(state).some(({ way }) => way !== 'deposit'),
    here: nearestLand(camera.x, camera.y).id,
    gateInSight: contains(camera.visibleArea(), GATE_MIDDLE),
  }));
  const land = LANDS.all.find(({ id }) => id === branch && id !== here);
  return (
    <div className="choices">
      {hasRecipes && (
        <Button icon={BookOpen} onClick={() => openBook(desk, 'goalRecipes')}>
          What it takes
        </Button>
      )}
      {land && (
        <Button icon={MapPin} onClick={() => goToLand(desk, land.id)}>
          Go to {placeName(land.id)}
        </Button>
      )}
      {(branch === 'gate' || branch === 'paradox') && !gateInSight && (
        <Button icon={MapPin} onClick={() => goTo(desk, GATE_MIDDLE)}>
          Go to the gate
        </Button>
      )}
      {teachable && !tutored && (
        <Button icon={Lightbulb} onClick={() => choices.setState({ tutored: true })}>
          Show hints
        </Button>
      )}
    </div>
  );
}
