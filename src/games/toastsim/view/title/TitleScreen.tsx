import { CalendarDays, ChefHat, Infinity as Endless, Play, Utensils } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { TitleLinks } from '../../../../shell/menus/TitleLinks';
import type { Launcher } from '../../../../shell/page/definition';
import { Button } from '../../../../shell/ui/Button';
import { Dialog } from '../../../../shell/ui/Dialog';
import type { Options } from '../../sim/commands';
import { PracticeMenu } from '../book/PracticeMenu';
import { Cameo } from '../judge/Judge';
import { NEW_RUN, todaysOrder, type Destination } from '../record/enter';
import { records } from '../record/records';
import { findCook, startCook, visitFromTitle } from '../record/title-routes';
import { showBackdrop } from './backdrop';
import './title.css';

export function TitleScreen({ launcher }: { launcher: Launcher<Options> }): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [practising, setPractising] = useState(false);
  const [loaded, setLoaded] = useState(0);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    void showBackdrop(surface.current!, frame.current!, setLoaded, leaving.signal);
    return () => leaving.abort();
  }, []);

  const cafe = findCook(launcher);
  const visit = (destination: Destination): void => visitFromTitle(launcher, destination);
  const streak = records.readStreak();
  return (
    <main className="kitchen" data-phase="title" data-title>
      <div className="stage" ref={surface} />
      <div className="frame" ref={frame}>
        {loaded < 1 && <progress value={loaded} aria-label="Laying the table" />}
      </div>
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
            Daily order {streak > 1 && <small>{streak} days running</small>}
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
