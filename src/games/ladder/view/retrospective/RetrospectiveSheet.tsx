import { ArrowLeft, Copy, ImageDown, RotateCcw } from 'lucide-react';
import { use, useEffect, useRef, type ReactNode } from 'react';
import { downloadFile, toFileName } from '../../../../shell/files/download';
import { useActions } from '../../../../shell/input/use-actions';
import { Button } from '../../../../shell/ui/Button';
import { notify } from '../../../../shell/ui/messages';
import type { Career } from '../../sim/career/career';
import { printRetrospective, writeRetrospective } from '../../text/retrospective';
import { ControlsContext } from '../controls';
import { useSay } from '../language';
import { Portrait } from '../portraits/Portrait';
import { playCue } from '../sound/sounds';
import { Prose } from '../theme/Prose';
import { styleOf } from '../theme/theme';
import { paintResultPicture } from './result-picture';
import { Bonds, Chapters, Charts } from './Sections';
import './retrospective.css';

const GATHERED_COUNT = 5;

interface Props {
  career: Career;
  onBack(): void;
  onQuit: (() => void) | undefined;
}

export function RetrospectiveSheet({ career, onBack, onQuit }: Props): ReactNode {
  const say = useSay();
  const element = useRef<HTMLElement>(null);
  const { rulebook, player } = career;
  const story = writeRetrospective(career);
  const style = styleOf(rulebook.pack.theme);
  const fileName = toFileName(rulebook.pack.id, player);

  useEffect(() => {
    element.current?.focus({ preventScroll: true });
    playCue(style, 'farewell');
  }, [style]);
  useActions(use(ControlsContext), 'retrospective', { back: onBack });

  async function savePicture(): Promise<void> {
    const picture = await paintResultPicture(career, story, getComputedStyle(element.current!));
    downloadFile(`${fileName}.png`, picture, 'image/png');
  }

  async function copyText(): Promise<void> {
    const text = printRetrospective(career);
    try {
      await navigator.clipboard.writeText(text);
      notify(say('ending.copied'));
    } catch {
      downloadFile(`${fileName}.txt`, text, 'text/plain');
    }
  }

  return (
    <div className="ladder-retrospective">
      <div className="ladder-frame">
        <article
          ref={element}
          className="ladder-sheet"
          tabIndex={-1}
          aria-label={say('ending.name')}
        >
          <Button icon={ArrowLeft} data-back onClick={onBack}>
            {say('ending.back')}
          </Button>
          <header>
            <p className="ladder-label">{say('ending.heading', { title: rulebook.title })}</p>
            <div className="ladder-gathering">
              {story.bonds.slice(0, GATHERED_COUNT).map(({ character, mood }) => (
                <Portrait key={character.id} character={character} mood={mood} />
              ))}
            </div>
            <h1>
              <bdi>{player}</bdi> <span className="ladder-stamp">{story.epitaph.title}</span>
            </h1>
            <Prose text={story.epitaph.text} />
            <p className="ladder-aside">{story.summary}</p>
            <div className="shell-row">
              <Button icon={ImageDown} primary onClick={() => void savePicture()}>
                Save a picture
              </Button>
              <Button icon={Copy} onClick={() => void copyText()}>
                {say('ending.copy')}
              </Button>
            </div>
          </header>
          <Chapters rulebook={rulebook} chapters={story.chapters} />
          {story.passages.length > 0 && (
            <section>
              <h2>{say('ending.afterwards')}</h2>
              <Prose text={story.passages.join('\n\n')} />
            </section>
          )}
          <Charts career={career} chapters={story.chapters} />
          <Bonds bonds={story.bonds} />
          <footer className="shell-row">
            <p className="ladder-aside">{story.coverage}</p>
            <Button icon={ArrowLeft} onClick={onBack}>
              {say('ending.carryOn')}
            </Button>
            {onQuit && (
              <Button icon={RotateCcw} primary onClick={onQuit}>
                {say('ending.again')}
              </Button>
            )}
          </footer>
        </article>
      </div>
    </div>
  );
}
