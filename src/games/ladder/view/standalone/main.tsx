import type { ReactNode } from 'react';
import { TitleLinks } from '../../../../shell/menus/TitleLinks';
import type { Launcher } from '../../../../shell/page/definition';
import { mountGame } from '../../../../shell/page/mount';
import { openPack } from '../../pack/cache';
import type { Career, CareerOptions } from '../../sim/career/career';
import { upgradeCareer } from '../../sim/saves/restore';
import { offerChallenges, sharedDefinition } from '../definition';
import { offerMedia } from '../media/library';
import { listRulebook } from '../packs/listing';
import { PackScope } from '../PackScope';
import { CareerPage } from '../play/CareerPage';
import { themeProps, usePageTheme } from '../theme/theme';
import { PackIntro } from '../title/PackIntro';

/** The one-file game. `embedPack` puts its pack into the page. */

const rulebook = openPack(document.querySelector('#pack')?.textContent ?? '');
const listing = await listRulebook(rulebook);
offerMedia(JSON.parse(document.querySelector('#media')?.textContent ?? '{}'));
const { id, theme } = rulebook.pack;

function TitleScreen({ launcher }: { launcher: Launcher<CareerOptions, Career> }): ReactNode {
  usePageTheme(theme);
  return (
    <main className="ladder-surface ladder-title" {...themeProps(theme)}>
      <div className="ladder-title-spread">
        <PackScope pack={listing.cover} isPage>
          <PackIntro listing={listing} launcher={launcher} heading="h1" />
          <TitleLinks />
        </PackScope>
      </div>
    </main>
  );
}

mountGame({
  ...sharedDefinition,
  title: rulebook.title,
  TitleScreen,
  PlayScreen: CareerPage,
  libraryHref: null,
  // Every file:// page shares one store, so each pack keeps its saves apart.
  shelf: `ladder/${id}`,
  challenges: offerChallenges(() => [listing]),
  afterLoad: async (career) =>
    career.rulebook.pack.id === id ? upgradeCareer(career, rulebook) : career,
});
