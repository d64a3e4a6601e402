import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_RATING } from '../../content/limits';

export function Stars({ rating }: { rating: number }): ReactNode {
  const label = `${Number(rating.toFixed(1))} of ${MAX_RATING} stars`;
  return (
    <span className="ladder-stars" role="img" aria-label={label}>
      {Array.from({ length: MAX_RATING }, (_, index) => (
        <Star key={index} size={16} fill={index < Math.round(rating) ? 'currentColor' : 'none'} />
      ))}
    </span>
  );
}
