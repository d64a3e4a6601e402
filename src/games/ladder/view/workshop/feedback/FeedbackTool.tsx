import { History, MailOpen, MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../../../../core/format';
import { readUpload } from '../../../../../shell/files/read-upload';
import { useProjection } from '../../../../../shell/session/use-projection';
import { Button } from '../../../../../shell/ui/Button';
import { FileButton } from '../../../../../shell/ui/FileButton';
import { explainRefusal } from '../../../../../shell/ui/questions';
import { humanize, type Card } from '../../../pack/rulebook';
import { Stars } from '../../diary/Stars';
import type { LocalSession } from '../../play/local-session';
import { CardActions } from '../cards/CardActions';
import { EmptyState } from '../page/EmptyState';
import { useWorkbench, type ToolProps } from '../workbench';
import { groupNotesByCard, type CardNotes, type PlayerNote } from './notes-by-card';
import './feedback.css';
import { openFeedback } from './open-feedback';

export function FeedbackTool({ rulebook, game }: ToolProps): ReactNode {
  const bench = useWorkbench();
  const { session } = bench;
  const reviews = useProjection(session, (draft) => draft.reviews);

  async function open(file: File): Promise<void> {
    await openFeedback(bench, await readUpload(file, 'This feedback file'));
  }

  const clearing = {
    title: `Clear ${formatCount(reviews.flatMap(({ notes }) => notes).length, 'note')}?`,
    message: 'Only opening your readers’ files again would bring them back.',
    action: 'Clear them',
    cancel: 'Keep them',
  };

  return (
    <div className="workshop-tool">
      <div className="workshop-toolbar">
        <FileButton
          icon={MailOpen}
          label="Open a feedback file"
          onFile={(file) => void explainRefusal('That did not open', () => open(file))}
        />
        {reviews.length > 0 && (
          <Button confirm={clearing} onClick={() => session.send({ type: 'clearReviews' })}>
            Clear the notes
          </Button>
        )}
      </div>
      {reviews.length === 0 ? (
        <EmptyState icon={MessageSquareText} title="What did your readers think?">
          Anyone who plays your game can rate a card, write a note on it, and send you a file from
          the Notes tab. Open those here to read them beside each card, the worst rated first.
        </EmptyState>
      ) : (
        <ul className="workshop-scroll workshop-feedback" aria-label="Feedback">
          {groupNotesByCard(reviews, rulebook).map((group) => (
            <CardFeedback key={group.eventId} group={group} game={game} />
          ))}
        </ul>
      )}
    </div>
  );
}

function CardFeedback({ group, game }: { group: CardNotes; game: LocalSession }): ReactNode {
  const bench = useWorkbench();
  const { eventId, card, meanRating, notes } = group;

  function relive({ id }: Card, { state }: PlayerNote): void {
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
          {meanRating === null ? <span /> : <Stars rating={meanRating} />}
          {card && <CardActions card={card} />}
        </footer>
      </div>
      <ul>
        {notes.map((note, index) => (
          <li key={index} className="workshop-remark">
            {note.rating !== null && <Stars rating={note.rating} />}
            {note.text && <blockquote>{note.text}</blockquote>}
            <p>{describeMoment(note, card)}</p>
            {card && (
              <Button icon={History} onClick={() => relive(card, note)}>
                Play it with their stats
              </Button>
            )}
          </li>
        ))}
      </ul>
    </li>
  );
}

function describeMoment(
  { player, seed, turn, option }: PlayerNote,
  card: Card | undefined,
): string {
  const label = card?.choices.find(({ id }) => id === option)?.definition.label ?? option;
  return `${player}, turn ${turn} of seed ${seed}${label === null ? '' : `, chose “${label}”`}`;
}
