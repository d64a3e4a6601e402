import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { describeError } from '../../core/errors';
import { t } from '../language/language';
import { showMenu, usePageState, type Menu } from '../page/page-state';
import { Dialog } from '../ui/Dialog';
import { notify } from '../ui/messages';
import './menus.css';
import { PauseMenu } from './PauseMenu';

type SubMenu = ComponentType<{ menu: Exclude<Menu, 'pause'> }>;

export function Menus(): ReactNode {
  const wanted = usePageState((state) => state.menu);
  const playing = usePageState((state) => state.play !== null && state.failure === null);
  const [loaded, setLoaded] = useState<{ default: SubMenu } | null>(null);
  const waiting = wanted !== null && wanted !== 'pause' && !loaded;
  const behind = playing ? 'pause' : null;
  const menu = waiting ? behind : wanted;
  useEffect(() => {
    if (waiting) {
      // Without the network the game must go on, so this is a notice and not a failure.
      import('./SubMenu').then(setLoaded, (error: unknown) => {
        notify(describeError(error));
        showMenu(behind);
      });
    }
  }, [waiting, behind]);
  if (!menu) {
    return null;
  }
  return (
    <Dialog
      key={menu}
      title={t(`shell.menu.${menu}`)}
      className={`shell-menu-${menu}`}
      onClose={() => showMenu(menu === 'pause' ? null : behind)}
      keepsKeys
    >
      {menu === 'pause' ? <PauseMenu /> : loaded && <loaded.default menu={menu} />}
    </Dialog>
  );
}
