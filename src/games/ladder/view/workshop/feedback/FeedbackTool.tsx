import { History, MailOpen, MessageSquareText, PenLine, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { readUpload } from '../../../../../shell/files/read-upload';
import { useProjection } from '../../../../../shell/session/use-projection';
import { Button } from '../../../../../shell/ui/Button';
import { FileButton } from '../../../../../shell/ui/FileButton';
import { notify } from '../../../../../shell/ui/messages';
import { ask, explainRefusal } from '../../../../../shell/ui/questions';
import { MAX_RATING } from '../../../content/limits';
import { humanize, type Card } from '../../../pack/rulebook';
import { readFeedback } from '../../../sim/career/feedback';
import type { LocalSession } from '../../desk/local-session';
import { Blank } from '../page/Blank';
import { useWorkbench, type ToolProps } from '../workbench';
import { gatherRemarks, type CardRemarks, type Remark } from './remarks';
import './feedback.css';

export function FeedbackTool({ rulebook, game }: ToolProps): ReactNode {
  const { session } = useWorkbench();
  const reviews = useProjection(session, (draft) => draft.reviews);

  async function open(file: File): Promise<void> {
    const { pack, player, seed, notes } = readFeedback(
      await readUpload(file, 'This feedback file'),
    );
    if (notes.length === 0) {
      notify('That file has no notes in it.');
    } else if (pack === rulebook.pack.id || (await confirmOtherPack(pack))) {
      session.send({ type: 'addReview', review: { player, seed, notes } });
    }
  }

  return (
    <div className="workshop-tool">
      <div className="workshop-toolbar">
        <FileButton
          icon={MailOpen}
          label="Open a feedback file"
          onFile={(file) => void explainRefusal('That did not open', () => open(file))}
        />
        {reviews.length > 0 && (
          <Button onClick={() => session.send({ type: 'clearReviews' })}>Clear the notes</Button>
        )}
      </div>
      {reviews.length === 0 ? (
        <Blank icon={MessageSquareText} title="What did your readers think?">
          Anyone who plays your game can rate a card, write a note on it, and send you a file from
          the Notes tab. Open those here to read them beside each card, the worst rated first.
        </Blank>
      ) : (
        <ul className="workshop-scroll workshop-feedback" aria-label="Feedback">
          {gatherRemarks(reviews, rulebook).map((group) => (
            <CardFeedback key={group.eventId} group={group} game={game} />
          ))}
        </ul>
      )}
    </div>
  );
}

function confirmOtherPack(pack: string): Promise<'open' | null> {
  return ask({
    title: 'Notes on another pack?',
    message: `This feedback was written on “${pack}”, which is not this pack’s id.`,
    choices: { open: 'Open it anyway' },
    cancel: 'Leave it',
  });
}

function CardFeedback({ group, game }: { group: CardRemarks; game: LocalSession }): ReactNode {
  const bench = useWorkbench();
  const { eventId, card, meanRating, remarks } = group;

  function relive({ id }: Card, { state }: Remark): void {
    // A stat that the pack has since lost is refused, and that is as it should be.
    for (const [path, value] of Object.entries(state)) {
      game.send({ type: 'set', path, value });
    }
    bench.deal(id);
  }

  return (
    <li>
      <div className="workshop-card">
        <h3>{card?.definition.title ?? humanize(eventId)}</h3>
        <p className="workshop-card-text">
          {card?.definition.description ?? 'This card is no longer in the pack.'}
        </p>
        <footer>
          <Stars rating={meanRating} />
          {card && (
            <Button
              icon={PenLine}
              aria-label={`Edit ${card.id}`}
              onClick={() => bench.revealCard(card)}
            >
              Edit
            </Button>
          )}
        </footer>
      </div>
      <ul>
        {remarks.map((remark, index) => (
          <li key={index} className="workshop-remark">
            <Stars rating={remark.rating} />
            {remark.text && <blockquote>{remark.text}</blockquote>}
            <p>{describeMoment(remark, card)}</p>
            {card && (
              <Button icon={History} onClick={() => relive(card, remark)}>
                Play it with their stats
              </Button>
            )}
          </li>
        ))}
      </ul>
    </li>
  );
}

function describeMoment({ player, seed, turn, option }: Remark, card: Card | undefined): string {
  const label = card?.choices.find(({ id }) => id === option)?.definition.label ?? option;
  return `${player}, turn ${turn} of seed ${seed}${label === null ? '' : `, chose “${label}”`}`;
}

function Stars({ rating }: { rating: number | null }): ReactNode {
  if (rating === null) {
    return <span />;
  }
  return (
    <span
      className="workshop-stars"
      role="img"
      aria-label={`${Number(rating.toFixed(1))} of ${MAX_RATING}`}
    >
      {Array.from({ length: MAX_RATING }, (_, index) => (
        <Star key={index} size={16} fill={index < Math.round(rating) ? 'currentColor' : 'none'} />
      ))}
    </span>
  );
}
