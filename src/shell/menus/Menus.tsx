import type { ReactNode } from 'react';
import { t } from '../language/language';
import { usePage } from '../page/context';
import { showMenu, usePageState } from '../page/page-state';
import { RecordsList } from '../records/RecordsList';
import { Dialog } from '../ui/Dialog';
import { ControlsPanel } from './ControlsPanel';
import './menus.css';
import { PauseMenu } from './PauseMenu';
import { SavesPanel } from './SavesPanel';
import { SettingsPanel } from './SettingsPanel';

const MENUS = {
  pause: PauseMenu,
  saves: SavesPanel,
  records: RecordsPanel,
  settings: SettingsPanel,
  controls: GameControls,
};

export function Menus(): ReactNode {
  const menu = usePageState((state) => state.menu);
  const playing = usePageState((state) => state.play !== null && state.failure === null);
  if (!menu) {
    return null;
  }
  const Panel = MENUS[menu];
  return (
    <Dialog
      key={menu}
      title={t(`shell.menu.${menu}`)}
      className={`shell-menu-${menu}`}
      onClose={() => showMenu(playing && menu !== 'pause' ? 'pause' : null)}
      keepsKeys
    >
      <Panel />
    </Dialog>
  );
}

function RecordsPanel(): ReactNode {
  return <RecordsList game={usePage().shelf} />;
}

function GameControls(): ReactNode {
  return <ControlsPanel controls={usePage().definition.controls} />;
}
