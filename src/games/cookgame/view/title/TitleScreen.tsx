import { CalendarDays, FlaskRound, Play, Plus, Truck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { TitleLinks } from '../../../../shell/menus/TitleLinks';
import type { Launcher } from '../../../../shell/page/definition';
import { today } from '../../../../shell/records/calendar';
import { readLocal, writeLocal } from '../../../../shell/storage/local';
import { Button } from '../../../../shell/ui/Button';
import { Dialog } from '../../../../shell/ui/Dialog';
import type { Options } from '../../sim/state/commands';
import type { State } from '../../sim/state/state';
import { Goo } from '../art/Goo';
import { playDaily } from '../daily';
import { Backdrop } from './Backdrop';
import { TITLE } from './name';
import { NewTownDialog } from './NewTownDialog';
import '../panels/kit/kit.css';
import './title.css';

const NOTICE_READ = 'cookgame:noticeRead';

type Mode = 'Career' | 'Sandbox' | 'newTown' | 'daily';

function Notice({ onAccept, onClose }: { onAccept(): void; onClose(): void }): ReactNode {
  return (
    <Dialog title="Before you start" onClose={onClose}>
      <div className="media">
        <Goo baseId="wobblejelly" effects={['polite', 'dapper']} size={120} alive />
        <p>
          This is a satire about selling nonsense to the neighbours. Every substance, plant, machine
          and effect in it is made up, and none of it will teach you anything.
        </p>
      </div>
      <Button primary className="shell-button big" onClick={onAccept}>
        I promise to learn nothing
      </Button>
    </Dialog>
  );
}

/** Those of the career that has come furthest. A sandbox's don't count. */
async function luxuriesOwned({ saves }: Launcher<Options, State>): Promise<string[]> {
  const careers = await Promise.all(saves.map((save) => save.read()));
  return (
    careers
      .flatMap((state) => (state && !state.sandbox ? [state.luxuries] : []))
      .sort((a, b) => b.length - a.length)[0] ?? []
  );
}

export function TitleScreen({ launcher }: { launcher: Launcher<Options, State> }): ReactNode {
  const [asked, setAsked] = useState<Mode | null>(null);
  const [luxuryIds, setLuxuryIds] = useState<string[] | null>(null);
  const [latest] = launcher.saves;
  const start = (mode: Mode): void => {
    writeLocal(NOTICE_READ, true);
    setAsked(null);
    if (mode === 'daily') {
      playDaily(launcher, today());
    } else if (mode === 'newTown') {
      void luxuriesOwned(launcher).then(setLuxuryIds);
    } else {
      launcher.start(
        { seed: Date.now().toString(36), sandbox: mode === 'Sandbox' },
        { name: mode },
      );
    }
  };
  const choose = (mode: Mode): void => (readLocal(NOTICE_READ) ? start(mode) : setAsked(mode));
  return (
    <main className="title" data-title>
      <Backdrop />
      <header>
        <h1>
          {TITLE}
          <Goo baseId="mumblemoss" effects={['giggly', 'sparkly', 'regal']} size={150} alive />
        </h1>
        <p>Mix nonsense. Sell it to the neighbours. Act natural.</p>
      </header>
      <div className="stack title-menu">
        {latest && (
          <Button primary className="shell-button big" icon={Play} onClick={latest.resume}>
            <span>
              Continue <small>{latest.summary.headline}</small>
            </span>
          </Button>
        )}
        <Button
          primary={!latest}
          className="shell-button big"
          icon={latest ? Plus : Play}
          onClick={() => choose('Career')}
        >
          <span>
            New game <small>One garage, $100 and no conscience</small>
          </span>
        </Button>
        <Button className="shell-button big" icon={FlaskRound} onClick={() => choose('Sandbox')}>
          <span>
            Sandbox <small>The whole town, and money to burn</small>
          </span>
        </Button>
        <div className="row title-more">
          <Button icon={Truck} onClick={() => choose('newTown')}>
            New town
          </Button>
          <Button icon={CalendarDays} onClick={() => choose('daily')}>
            Daily town
          </Button>
        </div>
      </div>
      <TitleLinks />{' '}
      {luxuryIds && <NewTownDialog luxuryIds={luxuryIds} onClose={() => setLuxuryIds(null)} />}
      {asked && <Notice onAccept={() => start(asked)} onClose={() => setAsked(null)} />}
    </main>
  );
}
