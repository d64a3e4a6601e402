import { BookmarkPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { boundsOf, type Layout } from '../../sim/blueprints/blueprint';
import { LONGEST_NAME } from '../../sim/blueprints/share-string';
import { keepBlueprint, LONGEST_FOLDER_NAME } from './library';

export const FOLDER_LIST = 'blueprint-folders';

interface Props {
  layout: Layout;
  folder: string;
  /** The blueprint that is being named anew. Without it, a new one is kept. */
  kept?: { text: string; name: string; onDone(): void };
}

export function NamingForm({ layout, folder, kept }: Props): ReactNode {
  const [name, setName] = useState(kept?.name ?? '');
  const [filed, setFiled] = useState(folder);
  const { width, height } = boundsOf(layout);
  const label = kept ? `New name for ${kept.name}` : 'Name for what you copied';
  return (
    <form
      className="book-form"
      onSubmit={(event) => {
        event.preventDefault();
        keepBlueprint(
          { name: name.trim() || `${width} by ${height}`, layout },
          filed.trim(),
          kept?.text,
        );
        setName('');
        kept?.onDone();
      }}
    >
      <input
        type="text"
        data-first
        aria-label={label}
        placeholder={label}
        maxLength={LONGEST_NAME}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <input
        type="text"
        aria-label={kept ? `Folder for ${kept.name}` : 'Folder for what you copied'}
        placeholder="Folder, old or new"
        list={FOLDER_LIST}
        maxLength={LONGEST_FOLDER_NAME}
        value={filed}
        onChange={({ target }) => setFiled(target.value)}
      />
      <Button type="submit" primary icon={BookmarkPlus}>
        {kept ? 'Save' : 'Keep'}
      </Button>
    </form>
  );
}
