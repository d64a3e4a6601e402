import { FlaskConical, History, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Launcher } from '../../../../shell/page/definition';
import { Button } from '../../../../shell/ui/Button';
import { MAX_NAME_LENGTH } from '../../content/limits';
import { packText } from '../../pack/cache';
import type { Career, CareerOptions } from '../../sim/career/career';
import { CabinetButton } from '../cabinet/CabinetButton';
import { readLegacy } from '../cabinet/finds';
import { useSay } from '../language';
import { PackPicture } from '../media/PackPicture';
import type { PackListing } from '../packs/listing';
import { IconPortrait, Portrait } from '../portraits/Portrait';
import { StageList } from '../stats/StageList';
import { Prose } from '../theme/Prose';
import { useWantsAnotherLife } from './another-life';
import { KeptNotes } from './KeptNotes';
import './title.css';
import { useLatestSave } from './use-latest-save';
import { useOpening } from './use-opening';

interface Props {
  listing: PackListing;
  launcher: Launcher<CareerOptions, Career>;
  /** The pack's title heads the page when no other does. */
  heading: 'h1' | 'h2';
}

/** A pack's opening page, with the ways to begin. */
export function PackIntro({ listing, launcher, heading: Heading }: Props): ReactNode {
  const say = useSay();
  const [typedName, setTypedName] = useState('');
  const { cover, bundled } = listing;
  const player = typedName.trim() || cover.playerName;
  const latest = useLatestSave(launcher.saves, cover.id);
  const carried = readLegacy(cover.id);
  const offersNew = useWantsAnotherLife() || !latest;
  const open = useOpening(say('title.notOpened'));

  function begin(practice: boolean): void {
    open(async () => {
      const pack = packText(await listing.open());
      const seed = Math.random().toString(36).slice(2, 10);
      launcher.start(
        { seed, pack, bundled, player, practice, carried },
        { name: `${player}, ${cover.title}`, saved: !practice },
      );
    });
  }

  return (
    <div key={cover.id} className="ladder-frame">
      <section className="ladder-sheet ladder-intro" data-bare={cover.isBare || undefined}>
        <PackPicture picture={cover.picture} />
        <div className="ladder-cast">
          {cover.cast.map((character) => (
            <div key={character.id} className="ladder-photo">
              <Portrait character={character} />
            </div>
          ))}
          {cover.cast.length === 0 && (
            <div className="ladder-photo">
              <IconPortrait icon="book" />
            </div>
          )}
        </div>
        <header>
          <Heading>{cover.title}</Heading>
          <p>
            {[
              cover.tagline || say('title.tagline', { cards: cover.eventCount }),
              cover.author && say('title.author', { author: cover.author }),
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </header>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            begin(false);
          }}
        >
          {latest && (
            <Button
              className="shell-button ladder-resume"
              icon={History}
              primary={!offersNew}
              onClick={latest.resume}
            >
              <span>
                {say('play.continue')}{' '}
                <small>{`${latest.name} · ${latest.summary.headline}`}</small>
              </span>
            </Button>
          )}
          <input
            className="ladder-field"
            aria-label={say('title.yourName')}
            placeholder={say('title.yourName')}
            maxLength={MAX_NAME_LENGTH}
            autoComplete="off"
            value={typedName}
            onChange={({ target }) => setTypedName(target.value)}
          />
          <Button
            type="submit"
            icon={Play}
            primary={offersNew}
            aria-label={say('title.newGame', { begin: cover.beginWord })}
          >
            {cover.beginWord}
          </Button>
          <Button icon={FlaskConical} onClick={() => begin(true)}>
            {say('practice.name')}
          </Button>
        </form>
        {carried.epitaphs.length + carried.achievements.length > 0 && (
          <CabinetButton open={listing.open} />
        )}
        <KeptNotes packId={cover.id} />
        <Prose text={cover.intro.join(player)} />
        {cover.isBare && cover.stages.length > 1 && (
          <StageList stages={cover.stages} rank={cover.startingRank} />
        )}
      </section>
    </div>
  );
}
