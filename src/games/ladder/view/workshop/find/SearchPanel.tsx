import { Replace } from 'lucide-react';
import { useDeferredValue, useEffect, useRef, useState, type ReactNode } from 'react';
import { formatCount } from '../../../../../core/format';
import { useProjection } from '../../../../../shell/session/use-projection';
import { Button } from '../../../../../shell/ui/Button';
import { useWorkbench } from '../workbench';
import {
  findMatches,
  locateOffset,
  planReplacement,
  type Match,
  type Query,
  type Rewrite,
} from './search';

const MAX_LISTED = 200;
const CONTEXT_LETTERS = 50;

interface Props {
  isShown: boolean;
  onRewrite(rewrite: Rewrite, deed: string): void;
}

export function SearchPanel({ isShown, onRewrite }: Props): ReactNode {
  const bench = useWorkbench();
  const field = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState<Query>({ text: '', matchesCase: false, isWholeWord: false });
  const [replacement, setReplacement] = useState('');
  const files = useProjection(bench.session, (draft) => (isShown ? draft.files : []));
  const matches = findMatches(files, useDeferredValue(query));
  useEffect(() => void (isShown && field.current?.focus()), [isShown]);

  function replaceAll(): void {
    const found = findMatches(files, query);
    onRewrite(
      planReplacement(files, query, replacement),
      `Replaced ${formatCount(found.length, 'match', 'matches')}`,
    );
  }

  const option = (key: 'matchesCase' | 'isWholeWord', label: string): ReactNode => (
    <label>
      <input
        type="checkbox"
        checked={query[key]}
        onChange={({ target }) => setQuery({ ...query, [key]: target.checked })}
      />
      {label}
    </label>
  );

  return (
    <>
      <h3>Search every file</h3>
      <div className="workshop-toolbar">
        <input
          ref={field}
          type="search"
          aria-label="Search for"
          placeholder="Search for"
          value={query.text}
          onChange={({ target }) => setQuery({ ...query, text: target.value })}
        />
        <input
          aria-label="Replace with"
          placeholder="Replace with"
          value={replacement}
          onChange={({ target }) => setReplacement(target.value)}
        />
        <Button icon={Replace} disabled={matches.length === 0} onClick={replaceAll}>
          Replace all
        </Button>
      </div>
      <div className="workshop-find-options">
        {option('matchesCase', 'Match case')}
        {option('isWholeWord', 'Whole words')}
        {query.text && <b>{formatCount(matches.length, 'match', 'matches')}</b>}
      </div>
      <ul className="workshop-scroll workshop-matches" aria-label="Matches">
        {matches.slice(0, MAX_LISTED).map((match) => (
          <MatchRow
            key={`${match.file}/${match.from}`}
            match={match}
            text={files.find(({ name }) => name === match.file)!.text}
          />
        ))}
        {matches.length > MAX_LISTED && (
          <li className="workshop-wide">And {matches.length - MAX_LISTED} more.</li>
        )}
      </ul>
    </>
  );
}

function MatchRow({ match: { file, from, to }, text }: { match: Match; text: string }): ReactNode {
  const bench = useWorkbench();
  const lineStart = text.lastIndexOf('\n', from - 1) + 1;
  const before = text.slice(Math.max(lineStart, from - CONTEXT_LETTERS), from).trimStart();
  const [after] = text.slice(to, to + 2 * CONTEXT_LETTERS).split('\n');
  const reveal = (): void => bench.reveal(locateOffset({ name: file, text }, from));
  return (
    <li>
      <button type="button" onClick={reveal}>
        <b>{file}</b>{' '}
        <code>
          {before}
          <mark>{text.slice(from, to)}</mark>
          {after}
        </code>
      </button>
    </li>
  );
}
