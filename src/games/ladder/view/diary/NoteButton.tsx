import { MessageSquarePlus } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  isNoted?: boolean;
  onClick(): void;
}

export function NoteButton({ label, isNoted, onClick }: Props): ReactNode {
  const names = { title: label, 'aria-label': label, 'data-marked': isNoted || undefined };
  return (
    <button type="button" className="ladder-icon-button" {...names} onClick={onClick}>
      <MessageSquarePlus aria-hidden size={17} />
    </button>
  );
}
