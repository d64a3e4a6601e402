import { BookmarkPlus, Import, Share2, Stamp, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { describeError } from '../../../../core/errors';
import { formatCount } from '../../../../core/format';
import { Button } from '../../../../shell/ui/Button';
import { notify } from '../../../../shell/ui/messages';
import { boundsOf, type Blueprint, type Layout } from '../../sim/blueprints/blueprint';
import { LONGEST_NAME, readShareString } from '../../sim/blueprints/share-string';
import { holdTool, useGame, useUi } from '../game-view';
import { Book } from '../parts/Book';
import { Picture } from '../parts/Picture';
import { thumbnailOf } from '../scene/thumbnails';
import { discardBlueprint, keepBlueprint, useLibrary } from './blueprint-library';
import './books.css';

/** A sketch of more than this would be slow to paint and too small to read. */
const MOST_SKETCHED = 600;

export function BlueprintsBook(): ReactNode {
  const { strings, stored } = useLibrary();
  const layout = useUi(({ tool, clipboard }) => (tool?.kind === 'stamp' ? tool.layout : clipboard));
  return (
    <Book title="Blueprints">
      {layout.length > 0 ? (
        <KeepForm layout={layout} />
      ) : (
        <p className="illuminated">
          Copy part of your factory, and you can keep it here for this game and every other, or
          share it as a line of text.
        </p>
      )}
      <ImportForm />
      {!stored && (
        <p className="trouble">
          This browser won’t store your blueprints, so they last only until the tab closes. Share
          any that you want to keep.
        </p>
      )}
      <ul className="entries blueprints">
        {strings.map((text) => (
          <Entry key={text} text={text} />
        ))}
      </ul>
    </Book>
  );
}

function Thumbnail({
  layout,
  size,
  width,
}: {
  layout: Layout;
  size: number;
  width: number;
}): ReactNode {
  const art = useMemo(() => thumbnailOf(layout.slice(0, MOST_SKETCHED)), [layout]);
  return <Picture art={art} size={size} width={width} />;
}

function KeepForm({ layout }: { layout: Layout }): ReactNode {
  const [name, setName] = useState('');
  const { width, height } = boundsOf(layout);
  return (
    <form
      className="book-form"
      onSubmit={(event) => {
        event.preventDefault();
        keepBlueprint({ name: name.trim() || `${width} by ${height}`, layout });
        setName('');
      }}
    >
      <Thumbnail layout={layout} size={56} width={84} />
      <input
        type="text"
        aria-label="Name for what you copied"
        placeholder="Name for what you copied"
        maxLength={LONGEST_NAME}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <Button type="submit" primary icon={BookmarkPlus}>
        Keep
      </Button>
    </form>
  );
}

function ImportForm(): ReactNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const submit = (): void => {
    try {
      keepBlueprint(readShareString(text));
      setText('');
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
        value={text}
        onChange={(event) => setText(event.target.value)}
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

/** One that can't be read is still listed, with its text, so that it is never silently lost. */
function readEntry(text: string): Blueprint {
  try {
    return readShareString(text);
  } catch (error) {
    return { name: describeError(error), layout: [] };
  }
}

function Entry({ text }: { text: string }): ReactNode {
  const game = useGame();
  const { name, layout } = useMemo(() => readEntry(text), [text]);
  const [step, setStep] = useState<'sharing' | 'discarding' | null>(null);
  const share = (): void => {
    setStep('sharing');
    // Where the clipboard is refused, the string is on show to be copied by hand.
    navigator.clipboard?.writeText(text).then(
      () => notify('The share string is on your clipboard.'),
      () => {},
    );
  };

  return (
    <li>
      <Thumbnail layout={layout} size={104} width={130} />
      <div>
        <b>{name}</b> <i className="aside">{formatCount(layout.length, 'thing')}</i>
        <div className="choices">
          <Button
            primary
            icon={Stamp}
            disabled={layout.length === 0}
            onClick={() => holdTool(game, { kind: 'stamp', name, layout })}
          >
            Build
          </Button>
          <Button icon={Share2} onClick={share}>
            Share
          </Button>
          <Button
            icon={Trash2}
            onClick={() => (step === 'discarding' ? discardBlueprint(text) : setStep('discarding'))}
          >
            {step === 'discarding' ? 'For good?' : 'Discard'}
          </Button>
        </div>
        {step === 'sharing' && (
          <input
            type="text"
            readOnly
            aria-label={`Share string of ${name}`}
            value={text}
            onFocus={(event) => event.target.select()}
          />
        )}
      </div>
    </li>
  );
}
