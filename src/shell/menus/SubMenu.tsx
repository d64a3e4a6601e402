import type { ReactNode } from 'react';
import { usePage } from '../page/context';
import type { Menu } from '../page/page-state';
import { RecordsList } from '../records/RecordsList';
import { ControlsPanel } from './ControlsPanel';
import { SavesPanel } from './SavesPanel';
import { SettingsPanel } from './SettingsPanel';

/** The panels behind the pause menu, which are fetched when the first of them is opened. */
export default function SubMenu({ menu }: { menu: Exclude<Menu, 'pause'> }): ReactNode {
  const { shelf, definition } = usePage();
  switch (menu) {
    case 'saves':
      return <SavesPanel />;
    case 'records':
      return <RecordsList game={shelf} />;
    case 'settings':
      return <SettingsPanel />;
    case 'controls':
      return <ControlsPanel controls={definition.controls} />;
  }
}
