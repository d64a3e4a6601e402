import type { ReactNode } from 'react';
import { mountGame } from '../../../shell/page/mount';
import { sharedDefinition } from './definition';
import { DeskPage } from './desk/DeskPage';
import type { CareerSession } from './desk/local-session';
import { PackDrop } from './packs/PackDrop';
import { bringUpToDate, useShelf } from './packs/shelf';
import { TitleScreen } from './title/TitleScreen';

function PlayScreen({ session }: { session: CareerSession }): ReactNode {
  return (
    <>
      <DeskPage session={session} />
      <PackDrop onAccepted={session.quit} />
    </>
  );
}

mountGame({
  ...sharedDefinition,
  title: 'The Ladder',
  TitleScreen,
  PlayScreen,
  afterLoad: bringUpToDate,
  async loadHarness() {
    const { selected } = useShelf.getState();
    const [{ createHarness }, { pack }] = await Promise.all([
      import('../harness/harness'),
      selected.open(),
    ]);
    return createHarness(() => ({ pack, bundled: selected.bundled }));
  },
});
