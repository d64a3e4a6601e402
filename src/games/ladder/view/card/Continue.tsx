import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSay } from '../language';

interface Props {
  /** The id of what a screen reader should read out on arriving here. */
  news: string;
  onContinue(): void;
}

export function Continue({ news, onContinue }: Props): ReactNode {
  const say = useSay();
  return (
    <div className="ladder-foot">
      <button
        type="button"
        className="shell-button ladder-continue"
        data-primary
        aria-describedby={news}
        data-first
        onClick={onContinue}
      >
        {say('play.continue')} <ArrowRight aria-hidden size={18} />
      </button>
    </div>
  );
}
