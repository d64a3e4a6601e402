import { Import } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { describeError } from '../../../../core/errors';
import { Button } from '../../../../shell/ui/Button';
import { readShareString } from '../../sim/blueprints/share-string';
import '../books/books.css';
import { useUi } from '../game-view';
import { Book } from '../parts/Book';
import { Tabs } from '../parts/Tabs';
import { BlueprintCard } from './BlueprintCard';
import './blueprints.css';
import { LayoutPicture } from './LayoutPicture';
import { folderOf, keepBlueprint, refreshLibrary, useLibrary } from './library';
import { listingOf } from './listing';
import { FOLDER_LIST, NamingForm } from './NamingForm';

/** Each has a picture to paint, so a long list comes a page at a time. */
const PAGE = 12;

export function BlueprintsBook(): ReactNode {
  const library = useLibrary();
  const copied = useUi(({ tool, clipboard }) => (tool?.kind === 'stamp' ? tool.layout : clipboard));
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState('');
  const [count, setCount] = useState(PAGE);
  useEffect(refreshLibrary, []);
  const folders = [...new Set(Object.values(library.folders))].toSorted((a, b) =>
    a.localeCompare(b, 'en'),
  );
  const folder = folders.includes(chosen) ? chosen : '';
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const found = library.strings.filter((text) => {
    const filed = folderOf(library, text);
    // A search looks through every folder.
    return words.length > 0
      ? words.every((word) => `${listingOf(text).words} ${filed.toLowerCase()}`.includes(word))
      : folder === '' || filed === folder;
  });
  const tabs = [
    { id: '', name: `All ${library.strings.length}` },
    ...folders.map((id) => ({ id, name: id })),
  ];
  return (
    <Book title="Blueprints" className={library.strings.length > 2 ? 'tall' : ''}>
      {copied.length > 0 ? (
        <div className="keep-copied">
          <LayoutPicture layout={copied} size={56} width={84} />
          <NamingForm key={folder} layout={copied} folder={folder} />
        </div>
      ) : (
        library.strings.length === 0 && (
          <p className="illuminated">
            Copy part of your factory, and you can keep it here for this game and every other, or
            share it as a line of text.
          </p>
        )
      )}
      <ImportForm folder={folder} />
      {!library.stored && (
        <p className="trouble">
          This browser won’t store your blueprints, so they last only until the tab closes. Share
          any that you want to keep.
        </p>
      )}
      {library.strings.length > 0 && (
        <div className="book-head">
          <Tabs
            label="Folder"
            tabs={tabs}
            chosen={folder}
            onChoose={(id) => {
              setChosen(id);
              setSearch('');
            }}
          />
          <input
            type="search"
            aria-label="Search by name, good or building"
            placeholder="Search by name, good or building"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </div>
      )}
      {words.length > 0 && found.length === 0 && <p>No blueprint mentions “{search}”.</p>}
      <ul className="blueprints">
        {found.slice(0, count).map((text) => (
          <BlueprintCard key={text} text={text} folder={folderOf(library, text)} />
        ))}
      </ul>
      {found.length > count && <Button onClick={() => setCount(count + PAGE)}>Show more</Button>}
      <datalist id={FOLDER_LIST}>
        {folders.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
    </Book>
  );
}

function ImportForm({ folder }: { folder: string }): ReactNode {
  const [pasted, setPasted] = useState('');
  const [problem, setProblem] = useState('');
  const submit = (): void => {
    try {
      keepBlueprint(readShareString(pasted), folder);
      setPasted('');
      setProblem('');
    } catch (error) {
      setProblem(describeError(error));
    }
  };
  return (
    <form
      className="book-form"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <input
        type="text"
        aria-label="Share string to import"
        placeholder="Paste a share string: ML1:…"
        value={pasted}
        onChange={(event) => setPasted(event.target.value)}
      />
      <Button type="submit" icon={Import}>
        Import
      </Button>
      <p className="trouble" role="alert">
        {problem}
      </p>
    </form>
  );
}
