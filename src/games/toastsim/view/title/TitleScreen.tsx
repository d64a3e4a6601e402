import { CalendarDays, ChefHat, Infinity as Endless, Play, Utensils } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { detectGraphics } from '../../../../shell/graphics/webgl';
import { TitleLinks } from '../../../../shell/menus/TitleLinks';
import type { Launcher } from '../../../../shell/page/definition';
import { useSettings } from '../../../../shell/settings/settings';
import { Button } from '../../../../shell/ui/Button';
import { Dialog } from '../../../../shell/ui/Dialog';
import type { Options } from '../../sim/commands';
import { createHand } from '../../sim/parts/hand';
import { PracticeMenu } from '../book/PracticeMenu';
import { Cameo } from '../judge/Judge';
import { NEW_RUN, todaysOrder, type Destination } from '../record/enter';
import { records } from '../record/records';
import { findCook, startCook, visitFromTitle } from '../record/title-routes';
import { sharedRenderer } from '../render/renderer';
import { createStillLife } from './still-life';
import './title.css';

/** Draws the still life until the result is called. It steams only where frames come cheap. */
function showStillLife(surface: HTMLElement, frame: HTMLElement): () => void {
  const renderer = sharedRenderer();
  const hand = createHand();
  let request = 0;
  let drawnAt = performance.now();
  const draw = (): void => {
    const seconds = (performance.now() - drawnAt) / 1000;
    drawnAt += seconds * 1000;
    renderer.aim(frame, Infinity);
    renderer.draw({ seconds, hand, pointer: hand });
    cancelAnimationFrame(request);
    if (detectGraphics() === 'hardware' && !useSettings.getState().reducedMotion) {
      request = requestAnimationFrame(draw);
    }
  };
  const resizes = new ResizeObserver(draw);
  renderer.mountIn(surface);
  renderer.show(createStillLife(renderer.particles));
  resizes.observe(frame);
  return () => {
    resizes.disconnect();
    cancelAnimationFrame(request);
    renderer.show(null);
  };
}

export function TitleScreen({ launcher }: { launcher: Launcher<Options> }): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [practising, setPractising] = useState(false);
  useLayoutEffect(() => showStillLife(surface.current!, frame.current!), []);

  const cafe = findCook(launcher);
  const visit = (destination: Destination): void => visitFromTitle(launcher, destination);
  const streak = records.readStreak();
  return (
    <main className="kitchen" data-phase="title">
      <div className="stage" ref={surface} />
      <div className="frame" ref={frame} />
      <div className="title">
        <header>
          <h1>
            TOAST<span>SIM</span>
          </h1>
          <Cameo />
          <p>He has scored toast for thirty-one years. Yours is next.</p>
        </header>
        <div className="title-menu">
          {cafe && (
            <Button primary icon={Play} onClick={() => visit('campaign')}>
              Continue <small>{String(cafe.summary.campaign ?? cafe.summary.headline)}</small>
            </Button>
          )}
          <Button primary={!cafe} icon={ChefHat} onClick={() => startCook(launcher)}>
            {cafe ? 'Start afresh' : 'Start day 1'}
          </Button>
          <Button icon={Utensils} onClick={() => setPractising(true)}>
            Practice
          </Button>
          <Button icon={CalendarDays} onClick={() => visit(todaysOrder())}>
            {' '}
            Daily order {streak > 1 && <small>{streak} days running</small>}{' '}
          </Button>
          <Button icon={Endless} onClick={() => visit(NEW_RUN)}>
            Endless
          </Button>
        </div>
        <TitleLinks />
      </div>
      {practising && (
        <Dialog title="The practice kitchen" className="book" onClose={() => setPractising(false)}>
          <PracticeMenu onChoose={(menu) => visit(menu)} />
        </Dialog>
      )}
    </main>
  );
}
