import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { TitleLinks } from '../../../../shell/menus/TitleLinks';
import type { Launcher } from '../../../../shell/page/definition';
import { today } from '../../../../shell/records/calendar';
import { Button } from '../../../../shell/ui/Button';
import { LANDS, type LandId } from '../../content/lands';
import type { Mode, Options } from '../../sim/commands';
import { vignetteArt } from '../lessons/vignettes';
import { Picture } from '../parts/Picture';
import { formatPoints, readBestScore, readDailyScore } from '../play/records';
import { playDaily } from '../portal/challenges';
import { slotArt } from '../scene/thumbnails';
import { freshSeed } from './fresh-seed';
import './title.css';

const ARCADE: readonly LandId[] = ['forest', 'barrows', 'kingdom', 'ember', 'mirror'];

const MODES: readonly { mode: Mode; name: string; slot: string; text: string }[] = [
  {
    mode: 'campaign',
    name: 'Campaign',
    slot: 'keep',
    text: 'From the first belt to the other side.',
  },
  {
    mode: 'short',
    name: 'Short campaign',
    slot: 'kiln',
    text: 'Five laws and the gate, in an evening.',
  },
  {
    mode: 'portal',
    name: 'Portal trial',
    slot: 'portal',
    text: 'Ten minutes of trade, for a score.',
  },
  { mode: 'sandbox', name: 'Sandbox', slot: 'arbour', text: 'All five lands, open and free.' },
];

export function TitleScreen({ launcher }: { launcher: Launcher<Options> }): ReactNode {
  const [latest] = launcher.saves;
  const daily = readDailyScore();
  const best = readBestScore();
  return (
    <main className="title" data-title>
      <header>
        <h1>Magical Law</h1>
        <p>Five lands, five laws of magic, and one factory to prove them all.</p>
      </header>
      <ul className="arcade">
        {ARCADE.map((land) => (
          <li key={land}>
            <Picture art={vignetteArt(land)} size={306} width={220} />
            <span>{LANDS.get(land).verb}</span>
          </li>
        ))}
      </ul>
      <div className="title-starts">
        {latest && (
          <Button primary onClick={latest.resume}>
            Continue: {latest.summary.headline}
          </Button>
        )}
        <Button icon={CalendarDays} onClick={() => playDaily(launcher, today())}>
          Today’s trial{daily !== undefined && `: ${formatPoints(daily)}`}
        </Button>
      </div>
      <div className="modes">
        {MODES.map(({ mode, name, slot, text }) => (
          <Button
            key={mode}
            className="panel mode"
            data-first={(!latest && mode === 'campaign') || undefined}
            onClick={() => launcher.start({ mode, seed: freshSeed() }, { name })}
          >
            <Picture art={slotArt(slot)} size={60} />
            <span>
              <b>{name}</b>
              {mode === 'portal' && best !== undefined
                ? `Ten minutes. Your best is ${best}.`
                : text}
            </span>
          </Button>
        ))}
      </div>
      <TitleLinks />
    </main>
  );
}
