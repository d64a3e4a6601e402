import { FileUp, PencilRuler } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { TitleLinks } from '../../../../shell/menus/TitleLinks';
import type { Launcher } from '../../../../shell/page/definition';
import { Button } from '../../../../shell/ui/Button';
import type { Career, CareerOptions } from '../../sim/career/career';
import { localeOf } from '../../text/language';
import { PackContext, useSay } from '../language';
import type { PackListing } from '../packs/listing';
import { usePackList } from '../packs/pack-list';
import { PackDrop, receivePack } from '../packs/PackDrop';
import { readChosenFiles } from '../packs/upload';
import { PackScope } from '../PackScope';
import { IconPortrait, Portrait } from '../portraits/Portrait';
import { playCue } from '../sound/sounds';
import { themeProps, styleOf, usePageTheme } from '../theme/theme';
import { PackIntro } from './PackIntro';

export function TitleScreen({
  launcher,
}: {
  launcher: Launcher<CareerOptions, Career>;
}): ReactNode {
  return (
    <PackScope pack={usePackList((list) => list.selected.cover)} isPage>
      <Title launcher={launcher} />
    </PackScope>
  );
}

function Title({ launcher }: { launcher: Launcher<CareerOptions, Career> }): ReactNode {
  const say = useSay();
  const { listings, selected } = usePackList();
  const { theme } = selected.cover;
  usePageTheme(theme);
  return (
    <main className="ladder-surface ladder-title" data-title {...themeProps(theme)}>
      <div className="ladder-title-spread">
        <header className="ladder-sheet ladder-logo">
          <svg viewBox="0 0 60 100" aria-hidden>
            <path d="M10 98 20 14M42 98 46 14M12 82h31M14 64h30M16 46h28M18 28h27" />
            <circle cx="33" cy="10" r="8" />
          </svg>
          <div>
            <h1>{say('title.name')}</h1>
            <p>{say('title.motto')}</p>
          </div>
        </header>
        <div className="ladder-covers" role="group" aria-label={say('title.packs')}>
          {listings.map((listing, index) => (
            <CoverButton key={index} listing={listing} isSelected={listing === selected} />
          ))}
        </div>
        <PackIntro listing={selected} launcher={launcher} heading="h2" />
        <div className="ladder-authoring">
          <OpenPackButton />
          <a className="shell-button" href="workshop/">
            <PencilRuler aria-hidden size={18} /> {say('title.write')}
          </a>
        </div>
        <TitleLinks />
      </div>
      <PackDrop />
    </main>
  );
}

function CoverButton({
  listing,
  isSelected,
}: {
  listing: PackListing;
  isSelected: boolean;
}): ReactNode {
  const say = useSay();
  const { title, theme, cast, eventCount, stages } = listing.cover;
  function select(): void {
    usePackList.setState({ selected: listing });
    playCue(styleOf(theme), 'lucky');
  }
  return (
    <button
      type="button"
      className="ladder-sheet ladder-cover"
      aria-pressed={isSelected}
      onClick={select}
      {...themeProps(theme)}
    >
      <PackContext value={listing.cover}>
        {cast[0] ? <Portrait character={cast[0]} /> : <IconPortrait icon="book" />}
      </PackContext>
      <span>
        <strong lang={localeOf(listing.cover)}>{title}</strong>{' '}
        <small>
          {listing.bundled
            ? say('title.packSize', { cards: eventCount, stages: stages.length })
            : say('title.yourPack')}
        </small>
      </span>
    </button>
  );
}

function OpenPackButton(): ReactNode {
  const say = useSay();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FileUp} title={say('title.openHelp')} onClick={() => input.current?.click()}>
        {say('title.open')}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        aria-label={say('title.files')}
        onChange={({ target }) => {
          if (target.files?.length) {
            receivePack(readChosenFiles(target.files));
          }
          // Cleared, so that choosing the same file again counts as a change.
          target.value = '';
        }}
      />
    </>
  );
}
