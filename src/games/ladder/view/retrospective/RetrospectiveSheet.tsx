import { ArrowLeft, Copy, RotateCcw } from 'lucide-react';
import { use, useEffect, useRef, type ReactNode } from 'react';
import { downloadFile, toFileName } from '../../../../shell/files/download';
import { useActions } from '../../../../shell/input/use-actions';
import { useChallenge } from '../../../../shell/page/challenges';
import { ChallengeScores } from '../../../../shell/sharing/ChallengeScores';
import { ShareButton, type Result } from '../../../../shell/sharing/ShareButton';
import { Button } from '../../../../shell/ui/Button';
import { notify } from '../../../../shell/ui/messages';
import { printRetrospective, writeRetrospective } from '../../text/retrospective';
import { CabinetButton } from '../cabinet/CabinetButton';
import { isNewEpitaph, keepCarriedStats, keepEpitaph } from '../cabinet/finds';
import { ControlsContext } from '../controls';
import { useSay } from '../language';
import type { PlaySession } from '../play/local-session';
import { Portrait } from '../portraits/Portrait';
import { playCue } from '../sound/sounds';
import { Prose, Words } from '../theme/Prose';
import { useWantsAnotherLife } from '../title/another-life';
import { styleOf } from '../theme/theme';
import { paintResultPicture, stripEmphasis } from './result-picture';
import { describeScore, scoreOf } from './score';
import { Bonds, Carried, Chapters, Charts } from './Sections';
import './retrospective.css';

const GATHERED_COUNT = 5;

interface Props {
  session: PlaySession;
  /** Without it, the story is over. */
  onBack: (() => void) | undefined;
}

export function RetrospectiveSheet({ session, onBack }: Props): ReactNode {
  const say = useSay();
  const element = useRef<HTMLElement>(null);
  const career = session.state;
  const { rulebook, player, seed } = career;
  const story = writeRetrospective(career);
  const style = styleOf(rulebook.pack.theme);
  const counts = !career.practice && !session.spectating;
  const isChallenge = useChallenge() !== undefined;
  const played = { mode: rulebook.pack.id, seed, score: scoreOf(career) };

  useEffect(() => {
    element.current?.focus({ preventScroll: true });
    playCue(style, 'farewell');
  }, [style]);
  useEffect(() => {
    if (counts) {
      keepEpitaph(career);
    }
    // A challenge began with nothing carried, so what it ends with would be a step back.
    if (counts && !isChallenge) {
      keepCarriedStats(career);
    }
  }, [career, counts, isChallenge]);
  useActions(use(ControlsContext), 'retrospective', { back: () => (onBack ? onBack() : false) });

  async function copyText(): Promise<void> {
    const text = stripEmphasis(rulebook, printRetrospective(career));
    try {
      await navigator.clipboard.writeText(text);
      notify(say('ending.copied'));
    } catch {
      downloadFile(`${toFileName(rulebook.pack.id, player)}.txt`, text, 'text/plain');
    }
  }

  const result: Result = {
    title: player,
    score: describeScore(rulebook, played.score),
    line: story.summary,
    drawPicture: () => paintResultPicture(rulebook, story, getComputedStyle(element.current!)),
    challenge: counts ? played : undefined,
  };

  // Offered under the epitaph too, since a long story runs to nine screens of a phone.
  const anotherLife = (
    <Button
      icon={RotateCcw}
      primary
      onClick={() => {
        useWantsAnotherLife.setState(true);
        session.quit();
      }}
    >
      {say('ending.again')}
    </Button>
  );

  return (
    <div className="ladder-retrospective">
      <div className="ladder-frame">
        <article
          ref={element}
          className="ladder-sheet"
          tabIndex={-1}
          aria-label={say('ending.name')}
        >
          {/* A gamepad must start at the top, and not at the main button in the footer. */}
          {onBack && (
            <Button icon={ArrowLeft} data-back data-first onClick={onBack}>
              {say('ending.back')}
            </Button>
          )}
          <header>
            <p className="ladder-label">{say('ending.heading', { title: rulebook.title })}</p>
            <div className="ladder-gathering">
              {story.bonds.slice(0, GATHERED_COUNT).map(({ character, mood }) => (
                <Portrait key={character.id} character={character} mood={mood} />
              ))}
            </div>
            <h1>
              <bdi>{player}</bdi>{' '}
              <span className="ladder-stamp">
                <Words text={story.epitaph.title} />
              </span>
            </h1>
            {counts && isNewEpitaph(career) && (
              <p className="ladder-sticky">{say('ending.newEpitaph')}</p>
            )}
            <Prose text={story.epitaph.text} />
            <p className="ladder-aside">{story.summary}</p>
            <ChallengeScores played={played} />
            <div className="shell-row">
              <ShareButton result={result} />
              <Button icon={Copy} data-first onClick={() => void copyText()}>
                {say('ending.copy')}
              </Button>
              {counts &&
                rulebook.retrospective.epitaphs.length + rulebook.achievements.length > 0 && (
                  <CabinetButton open={() => rulebook} />
                )}
              {anotherLife}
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
          {!isChallenge && <Carried career={career} />}
          <footer className="shell-row">
            <p className="ladder-aside">{story.coverage}</p>
            {onBack && (
              <Button icon={ArrowLeft} onClick={onBack}>
                {say('ending.carryOn')}
              </Button>
            )}
            {anotherLife}
          </footer>
        </article>
      </div>
    </div>
  );
}
