import type { ReactNode } from 'react';
import { mountGame } from '../../../shell/page/mount';
import { packText } from '../pack/cache';
import { offerChallenges, sharedDefinition } from './definition';
import { sweepMedia } from './media/sweep';
import { bringUpToDate, usePackList } from './packs/pack-list';
import { PackDrop } from './packs/PackDrop';
import { CareerPage } from './play/CareerPage';
import type { CareerSession } from './play/local-session';
import { TitleScreen } from './title/TitleScreen';

function PlayScreen({ session }: { session: CareerSession }): ReactNode {
  return (
    <>
      <CareerPage session={session} />
      <PackDrop onAccepted={session.quit} />
    </>
  );
}

mountGame({
  ...sharedDefinition,
  title: 'The Ladder',
  TitleScreen,
  PlayScreen,
  challenges: offerChallenges(() => usePackList.getState().listings),
  afterLoad: bringUpToDate,
  async loadHarness() {
    const { selected } = usePackList.getState();
    const [{ createHarness }, rulebook] = await Promise.all([
      import('../harness/harness'),
      selected.open(),
    ]);
    return createHarness(() => ({ pack: packText(rulebook), bundled: selected.bundled }));
  },
});

void sweepMedia();
