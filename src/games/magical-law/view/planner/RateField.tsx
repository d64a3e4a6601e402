import { Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatNumber } from '../../../../core/format';
import { clamp } from '../../../../core/maths';
import { Button } from '../../../../shell/ui/Button';
import { MOST_PER_MINUTE } from './open-plan';

const RATE_STEP = 15;

export function RateField({
  perMinute,
  onChange,
}: {
  perMinute: number;
  onChange(rate: number): void;
}): ReactNode {
  // What is half typed is left alone, and the plan keeps the last rate that made sense.
  const [typed, setTyped] = useState<string | null>(null);
  const isSound = (rate: number): boolean => rate >= 0.1 && rate <= MOST_PER_MINUTE;
  const stepBy = (step: number): void => {
    const rate = RATE_STEP * ((step > 0 ? Math.floor : Math.ceil)(perMinute / RATE_STEP) + step);
    onChange(clamp(rate, 1, MOST_PER_MINUTE));
  };
  const unsound = typed !== null && !isSound(Number(typed));
  return (
    <div className="rate-field">
      <Button icon={Minus} aria-label="Fewer" onClick={() => stepBy(-1)} />
      <input
        type="number"
        step="any"
        aria-label="How many a minute"
        aria-invalid={unsound}
        value={typed ?? perMinute}
        onBlur={() => setTyped(null)}
        onChange={({ target }) => {
          setTyped(target.value);
          if (isSound(target.valueAsNumber)) {
            onChange(target.valueAsNumber);
          }
        }}
      />
      <Button icon={Plus} aria-label="More" onClick={() => stepBy(1)} />
      <span className={unsound ? 'trouble' : undefined}>
        {unsound ? `from 0.1 to ${formatNumber(MOST_PER_MINUTE)}` : 'a minute'}
      </span>
    </div>
  );
}
