import { FileUp, PencilRuler } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { TitleLinks } from '../../../../shell/menus/TitleLinks';
import type { Launcher } from '../../../../shell/page/definition';
import { Button } from '../../../../shell/ui/Button';
import type { Career, CareerOptions } from '../../sim/career/career';
import type { PackListing } from '../packs/listing';
import { usePackList } from '../packs/pack-list';
import { PackDrop, receivePack } from '../packs/PackDrop';
import { readChosenFiles } from '../packs/upload';
import { IconPortrait, Portrait } from '../portraits/Portrait';
import { playCue } from '../sound/sounds';
import { themeProps, styleOf, usePageTheme } from '../theme/theme';
import { PackIntro } from './PackIntro';

export function TitleScreen({
  launcher,
}: {
  launcher: Launcher<CareerOptions, Career>;
}): ReactNode {
  const { listings, selected } = usePackList();
  const { theme } = selected.cover;
  usePageTheme(theme);
  return (
    <main className="ladder-surface ladder-title" {...themeProps(theme)}>
      <div className="ladder-title-spread">
        <header className="ladder-sheet ladder-logo">
          <svg viewBox="0 0 60 100" aria-hidden>
            <path d="M10 98 20 14M42 98 46 14M12 82h31M14 64h30M16 46h28M18 28h27" />
            <circle cx="33" cy="10" r="8" />
          </svg>
          <div>
            <h1>The Ladder</h1>
            <p>A career, one day at a time. Nobody wins. Everybody remembers.</p>
          </div>
        </header>
        <div className="ladder-covers" role="group" aria-label="Settings to play in">
          {listings.map((listing, index) => (
            <CoverButton key={index} listing={listing} isSelected={listing === selected} />
          ))}
        </div>
        <PackIntro listing={selected} launcher={launcher} heading="h2" />
        <div className="ladder-authoring">
          <OpenPackButton />
          <a className="shell-button" href="workshop/">
            <PencilRuler aria-hidden size={18} /> Write your own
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
      {cast[0] ? <Portrait character={cast[0]} /> : <IconPortrait icon="book" />}
      <span>
        <strong>{title}</strong>{' '}
        <small>
          {listing.bundled ? `${eventCount} cards, ${stages.length} rungs` : 'Your pack'}
        </small>
      </span>
    </button>
  );
}

function OpenPackButton(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        icon={FileUp}
        title="Or drop its file or folder on this page"
        onClick={() => input.current?.click()}
      >
        Open a pack
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        aria-label="A pack’s files"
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
