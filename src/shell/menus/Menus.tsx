import type { ReactNode } from 'react';
import { usePage } from '../page/context';
import { showMenu, usePageState } from '../page/page-state';
import { RecordsList } from '../records/RecordsList';
import { Dialog } from '../ui/Dialog';
import { ControlsList } from './ControlsList';
import './menus.css';
import { PauseMenu } from './PauseMenu';
import { SavesPanel } from './SavesPanel';
import { SettingsPanel } from './SettingsPanel';

const MENUS = {
  pause: { title: 'Paused', Panel: PauseMenu },
  saves: { title: 'Saves', Panel: SavesPanel },
  records: { title: 'Records', Panel: RecordsPanel },
  settings: { title: 'Settings', Panel: SettingsPanel },
  controls: { title: 'Controls', Panel: ControlsList },
};

export function Menus(): ReactNode {
  const menu = usePageState((state) => state.menu);
  const playing = usePageState((state) => state.play !== null && state.failure === null);
  if (!menu) {
    return null;
  }
  const { title, Panel } = MENUS[menu];
  return (
    <Dialog
      key={menu}
      title={title}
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
