import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_RATING } from '../../content/limits';
import { useSay } from '../language';

export function Stars({ rating }: { rating: number }): ReactNode {
  const say = useSay();
  const label = say('notes.stars', { rating: Number(rating.toFixed(1)), most: MAX_RATING });
  return (
    <span className="ladder-stars" role="img" aria-label={label}>
      {Array.from({ length: MAX_RATING }, (_, index) => (
        <Star key={index} size={16} fill={index < Math.round(rating) ? 'currentColor' : 'none'} />
      ))}
    </span>
  );
}
