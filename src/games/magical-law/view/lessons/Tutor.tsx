import { LocateFixed, X } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { clamp } from '../../../../core/maths';
import { Button } from '../../../../shell/ui/Button';
import type { Area } from '../../content/lands';
import { grown } from '../../sim/map/geometry';
import { centreOf, intersection, tilesBetween } from '../camera/areas';
import { goTo } from '../camera/travel';
import { useGame } from '../game-view';
import { highestClearPixel, inspectorMargins, panelMargins } from '../hud/margins';
import './lessons.css';
import type { Hint } from './steps';

const GAP_PIXELS = 16;
const LESSON_TILE_PIXELS = 32;
const EDGE_PIXELS = 6;
/** Room for the note itself, and for the side tabs beside it. */
const NOTE_PIXELS = 90;
const SIDE_TAB_PIXELS = 54;

/** What the note must not cover: a drag with the buildings at its ends, or a plot and its rim. */
function subjectOf({ area, stroke }: Hint): Area {
  const [start, , end] = stroke;
  return start && end
    ? grown(tilesBetween(start, end), 1)
    : grown(area, area.width === 1 ? 1.2 : 0);
}

/** The present hint, hanging just under the place that it speaks of. */
export function Tutor({ hint }: { hint: Hint }): ReactNode {
  const game = useGame();
  const element = useRef<HTMLDivElement>(null);

  const led = useRef<Hint | null>(null);

  useEffect(() => {
    // A player who has gone off to look at something else is left there.
    const { camera, session } = game;
    const following = !led.current || intersection(led.current.area, camera.visibleArea());
    if (following && led.current?.text !== hint.text) {
      const margins = panelMargins(camera);
      camera.glideToReveal(
        subjectOf(hint),
        { ...margins, top: margins.top + NOTE_PIXELS },
        LESSON_TILE_PIXELS,
      );
      session.redraw();
    }
    led.current = hint;
  }, [game, hint]);

  useLayoutEffect(() => {
    const note = element.current!;
    const { camera, ui, session } = game;
    const [width, height] = [note.offsetWidth, note.offsetHeight];
    const follow = (): void => {
      const area = subjectOf(hint);
      const margins = panelMargins(camera);
      const head = camera.toScreen({ x: centreOf(area).x, y: area.y });
      const below = head.y + area.height * camera.tilePixels + GAP_PIXELS;
      const inspector = ui.getState().inspected ? inspectorMargins(camera).bottom : 0;
      const lowest = camera.screenHeight - Math.max(margins.bottom, inspector) - height;
      const highest = highestClearPixel(camera);
      const wanted = below <= lowest ? below : head.y - GAP_PIXELS - height;
      const left = clamp(
        head.x - width / 2,
        Math.max(EDGE_PIXELS, margins.left),
        camera.screenWidth - width - Math.max(SIDE_TAB_PIXELS, margins.right),
      );
      const top = Math.max(highest, Math.min(wanted, lowest));
      const adrift = top !== wanted || head.x < left || head.x > left + width;
      note.style.transform = `translate(${Math.round(left)}px, ${Math.round(top)}px)`;
      note.style.setProperty('--tail', `${Math.round(head.x - left)}px`);
      note.dataset['points'] = adrift ? 'nowhere' : wanted === below ? 'up' : 'down';
    };
    follow();
    return session.onFrame(follow);
  }, [game, hint]);

  return (
    <div ref={element} className="tutor">
      <p role="status">{hint.text}</p>
      <Button
        className="tutor-find"
        icon={LocateFixed}
        aria-label="Show me where"
        onClick={() => goTo(game, centreOf(hint.area))}
      />
      <Button
        className="tutor-close"
        icon={X}
        aria-label="No more hints"
        onClick={() => game.ui.setState({ hintsShown: false })}
      />
    </div>
  );
}
