import type { ReactNode } from 'react';
import { TitleLinks } from '../../../../shell/menus/TitleLinks';
import type { Launcher } from '../../../../shell/page/definition';
import { mountGame } from '../../../../shell/page/mount';
import { openPack } from '../../pack/cache';
import type { CareerOptions } from '../../sim/career/career';
import { upgradeCareer } from '../../sim/saves/restore';
import { sharedDefinition } from '../definition';
import { DeskPage } from '../desk/DeskPage';
import { offerRulebook } from '../packs/offer';
import { dressIn, usePageTheme } from '../theme/theme';
import { Invitation } from '../title/Invitation';

/** The one-file game. `embedPack` puts its pack into the page. */

const rulebook = openPack(document.querySelector('#pack')?.textContent ?? '');
const offer = offerRulebook(rulebook);
const { id, theme } = rulebook.pack;

function TitleScreen({ launcher }: { launcher: Launcher<CareerOptions> }): ReactNode {
  usePageTheme(theme);
  return (
    <main className="ladder-surface ladder-title" {...dressIn(theme)}>
      <div className="ladder-title-spread">
        <Invitation offer={offer} launcher={launcher} heading="h1" />
        <TitleLinks />
      </div>
    </main>
  );
}

mountGame({
  ...sharedDefinition,
  title: rulebook.title,
  TitleScreen,
  PlayScreen: DeskPage,
  libraryHref: null,
  // Every file:// page shares one store, so each pack keeps its saves apart.
  shelf: `ladder/${id}`,
  afterLoad: async (career) =>
    career.rulebook.pack.id === id ? upgradeCareer(career, rulebook) : career,
});
