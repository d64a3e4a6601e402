import { BookOpen, MapPin, Stamp } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { exampleLine } from '../../content/examples';
import { LANDS } from '../../content/lands';
import { toLayout } from '../../sim/blueprints/blueprint';
import { isUnlocked } from '../../sim/queries';
import { placeName } from '../../text/names';
import { nearestLand } from '../art/ground/island';
import { goToLand } from '../camera/travel';
import { holdTool, openBook, useGame, useGameState, useUi } from '../game-view';
import { Book } from '../parts/Book';
import { Picture } from '../parts/Picture';
import { Tabs } from '../parts/Tabs';
import { unlockedBy } from '../research/unlocks';
import { thumbnailOf } from '../scene/thumbnails';
import { GREAT_LESSONS, LESSONS } from './lessons';
import { vignetteArt } from './vignettes';
import './lessons.css';

export function LawsBook(): ReactNode {
  const game = useGame();
  const land = LANDS.get(useUi(({ lesson }) => lesson));
  const open = useGameState((state) => isUnlocked(state, 'lands', land.id));
  const layout = useMemo(() => toLayout(exampleLine(land.id)), [land]);
  const sketch = useMemo(() => thumbnailOf(layout), [layout]);
  const isHere = !game.camera.inMapView && nearestLand(game.camera.x, game.camera.y).id === land.id;
  const travel = (): void => {
    openBook(game, null);
    if (!isHere) {
      goToLand(game, land.id);
    }
  };

  return (
    <Book title="The Five Laws">
      <Tabs
        label="Land"
        tabs={LANDS.all}
        chosen={land.id}
        onChoose={(lesson) => game.ui.setState({ lesson })}
      />
      <div className="lesson">
        <Picture art={vignetteArt(land.id)} size={306} width={220} />
        <div className="shell-column">
          <h3>
            To {land.verb}: {LESSONS[land.id].motto.toLowerCase()}
          </h3>
          <p className="illuminated">{land.law}</p>
          <dl>
            {LESSONS[land.id].points.map(({ heading, text }) => (
              <div key={heading}>
                <dt className="rubric">{heading}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </div>
      </div>
      <div className="lesson-example">
        <Picture art={sketch} size={130} width={560} />
        <div className="shell-column">
          {!open && <p className="trouble">Opened by {unlockedBy('lands', land.id)?.name}.</p>}
          <Button
            icon={Stamp}
            onClick={() => holdTool(game, { kind: 'stamp', name: `${land.name} example`, layout })}
          >
            Take this example line
          </Button>
          <Button icon={BookOpen} onClick={() => game.ui.setState({ book: 'greatLaws' })}>
            Later: {GREAT_LESSONS[land.id].name.toLowerCase()}
          </Button>
          <Button primary icon={MapPin} onClick={travel}>
            {isHere ? 'Build in' : 'Go to'} {placeName(land.id)}
          </Button>
        </div>
      </div>
    </Book>
  );
}
