import type { ReactNode } from 'react';
import { showMenu, usePageState } from '../page/page-state';
import { Dialog } from '../ui/Dialog';
import { ControlsList } from './ControlsList';
import './menus.css';
import { PauseMenu } from './PauseMenu';
import { SavesPanel } from './SavesPanel';
import { SettingsPanel } from './SettingsPanel';

const MENUS = {
  pause: { title: 'Paused', Panel: PauseMenu },
  saves: { title: 'Saves', Panel: SavesPanel },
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
