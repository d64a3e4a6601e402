import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  /** The id of what a screen reader should read out on arriving here. */
  news: string;
  onContinue(): void;
}

export function Continue({ news, onContinue }: Props): ReactNode {
  return (
    <button
      type="button"
      className="shell-button ladder-continue"
      data-primary
      aria-describedby={news}
      // The second half of a double click on an answer must not skip its outcome.
      onClick={({ detail }) => detail < 2 && onContinue()}
    >
      Continue <ArrowRight aria-hidden size={18} />
    </button>
  );
}
