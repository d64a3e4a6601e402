import { Music, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useProjection } from '../../../../../shell/session/use-projection';
import { Button } from '../../../../../shell/ui/Button';
import { Dialog } from '../../../../../shell/ui/Dialog';
import { PackContext } from '../../language';
import { PackPicture } from '../../media/PackPicture';
import type { Landmark } from '../check/check';
import { isPictureName } from '../draft/sources';
import { findLandmarkAtCursor, useWorkbench, useWorkbenchState } from '../workbench';
import { planFields } from './set-fields';

/** What each part of a pack is called, and the fields in which it takes a sound. */
const OWNERS: Record<string, { noun: string; soundFields: ('sound' | 'music')[] }> = {
  events: { noun: 'card', soundFields: ['sound', 'music'] },
  characters: { noun: 'person', soundFields: [] },
  stages: { noun: 'stage', soundFields: ['music'] },
};

/** Puts a picture or a sound that was just added on whatever the cursor is in. */
export function MediaDialog({ name, onClose }: { name: string; onClose(): void }): ReactNode {
  const bench = useWorkbench();
  const [alt, setAlt] = useState('');
  const landmark = useWorkbenchState(findLandmarkAtCursor);
  const pack = useWorkbenchState((state) => state.checked?.rulebook?.pack);
  const owner = OWNERS[landmark?.section ?? ''];
  const item = owner && pack?.[landmark!.section as 'events']?.[landmark!.index ?? -1];
  const isPicture = isPictureName(name);
  const fields = item ? (isPicture ? ['picture'] : owner.soundFields) : [];

  function place({ file, line, section, index }: Landmark, field: string): void {
    const { text } = bench.session.state.files.find((each) => each.name === file)!;
    const splices = planFields(
      { name: file, text },
      line,
      isPicture ? { picture: name, alt: alt.trim() } : { [field]: name },
    );
    bench.session.send({ type: 'edit', file, splices });
    onClose();
    if (section === 'events') {
      void bench.check().then((rulebook) => rulebook && bench.deal(rulebook.cards[index!]!.id));
    }
  }

  return (
    <Dialog title={name} className="workshop-media-dialog" onClose={onClose} keepsKeys>
      <form
        className="shell-column"
        onSubmit={(event) => {
          event.preventDefault();
          place(landmark!, fields[0]!);
        }}
      >
        <Thumbnail name={name} />
        {isPicture && fields.length > 0 && (
          <label className="workshop-field">
            What does it show, for a player who can’t see it?
            <input data-first value={alt} onChange={({ target }) => setAlt(target.value)} />
          </label>
        )}
        {fields.map((field, index) => (
          <Button key={field} primary={index === 0} onClick={() => place(landmark!, field)}>
            {{ picture: 'Show it', sound: 'Play it once', music: 'Loop it as music' }[field]} on the{' '}
            {owner!.noun} {item!.id}
          </Button>
        ))}
        <p className="shell-aside">
          It is in your draft. To use it {fields.length > 0 && 'elsewhere, '}write{' '}
          <code>
            {isPicture ? 'picture' : 'sound'}: {name}
          </code>{' '}
          {isPicture
            ? 'on a card, a person, a stage or the pack.'
            : 'on a card or a choice, or music: on a card, a stage or the pack.'}
        </p>
      </form>
    </Dialog>
  );
}

function Thumbnail({ name }: { name: string }): ReactNode {
  const { media } = useWorkbench().session.state;
  return isPictureName(name) ? (
    <PackContext value={{ pack: { id: '', media } }}>
      <PackPicture picture={{ file: name, alt: '' }} />
    </PackContext>
  ) : (
    <Music aria-hidden />
  );
}

/** The draft's pictures and sounds. */
export function MediaList(): ReactNode {
  const { session } = useWorkbench();
  const names = useProjection(session, ({ media }) => Object.keys(media).sort());
  return (
    names.length > 0 && (
      <ul className="workshop-media" aria-label="Pictures and sounds">
        {names.map((name) => (
          <li key={name}>
            <Thumbnail name={name} />
            <code>{name}</code>
            <Button
              icon={Trash2}
              aria-label={`Delete ${name}`}
              confirm={{
                title: `Delete ${name}?`,
                message: 'You would need the file itself to bring it back.',
                action: 'Delete it',
              }}
              onClick={() => session.send({ type: 'setMedia', name, hash: null })}
            />
          </li>
        ))}
      </ul>
    )
  );
}
