import { Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toFileName } from '../files/download';
import { t } from '../language/language';
import { usePage } from '../page/context';
import { Button } from '../ui/Button';
import { explainRefusal } from '../ui/questions';
import { writeChallenge, type Challenge } from './challenge';
import { drawCard, type Caption, type Picture } from './draw-card';
import { ShareDialog, type Card } from './ShareDialog';
import './sharing.css';

export interface Result extends Omit<Caption, 'game'> {
  /** Asked for only when the player wants the card. It is scaled to 1,200 pixels across. */
  drawPicture(): Picture | Promise<Picture>;
  /** What a friend would play, with this score to beat. Without it the card has no link. */
  challenge?: Required<Challenge> | undefined;
}

/** Makes a result card, to send, copy or save. */
export function ShareButton({
  result,
  className,
  children = t('shell.share.open'),
}: {
  result: Result;
  className?: string;
  children?: ReactNode;
}): ReactNode {
  const { definition, libraryHref } = usePage();
  const [card, setCard] = useState<Card | null>(null);

  async function makeCard(): Promise<void> {
    const { title, score, line, challenge } = result;
    const game = libraryHref === null ? definition.title : `${definition.title} · Odd Jobs`;
    const blob = await drawCard(await result.drawPicture(), { title, score, line, game });
    // A file on this machine is of no use to a friend.
    const linked = challenge && definition.challenges && location.protocol !== 'file:';
    const address = location.origin + location.pathname;
    setCard({
      file: new File([blob], `${toFileName(definition.title, title)}.png`, { type: blob.type }),
      text: `${definition.title} · ${title}: ${score}\n${line}`,
      link: linked ? address + writeChallenge(definition.simulation, challenge) : null,
    });
  }

  return (
    <>
      <Button
        icon={Share2}
        {...(className && { className })}
        onClick={() => void explainRefusal(t('shell.share.notMade'), makeCard)}
      >
        {children}
      </Button>
      {card && <ShareDialog card={card} onClose={() => setCard(null)} />}
    </>
  );
}
