import type { ReactNode } from 'react';
import { TitleLinks } from '../../../../shell/menus/TitleLinks';
import type { Launcher } from '../../../../shell/page/definition';
import { mountGame } from '../../../../shell/page/mount';
import { openPack } from '../../pack/cache';
import type { Career, CareerOptions } from '../../sim/career/career';
import { upgradeCareer } from '../../sim/saves/restore';
import { sharedDefinition } from '../definition';
import { listRulebook } from '../packs/listing';
import { CareerPage } from '../play/CareerPage';
import { themeProps, usePageTheme } from '../theme/theme';
import { PackIntro } from '../title/PackIntro';

/** The one-file game. `embedPack` puts its pack into the page. */

const rulebook = openPack(document.querySelector('#pack')?.textContent ?? '');
const listing = listRulebook(rulebook);
const { id, theme } = rulebook.pack;

function TitleScreen({ launcher }: { launcher: Launcher<CareerOptions, Career> }): ReactNode {
  usePageTheme(theme);
  return (
    <main className="ladder-surface ladder-title" {...themeProps(theme)}>
      <div className="ladder-title-spread">
        <PackIntro listing={listing} launcher={launcher} heading="h1" />
        <TitleLinks />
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
  afterLoad: async (career) =>
    career.rulebook.pack.id === id ? upgradeCareer(career, rulebook) : career,
});
