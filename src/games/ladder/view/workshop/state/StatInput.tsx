import { useState, type ReactNode } from 'react';
import type { StatField } from '../../../pack/rulebook';
import type { Value } from '../../../pack/schema';
import { nameStat } from '../../../text/words';
import { ENGLISH_SPEAKER } from '../../language';

interface Props {
  stat: StatField;
  value: Value;
  onChange(value: Value): void;
}

export function StatInput({ stat, value, onChange }: Props): ReactNode {
  const hasRange = Math.max(-stat.min, stat.max) < Number.MAX_SAFE_INTEGER;
  return (
    <div className="workshop-stat">
      <span>
        {stat.label}
        {!stat.character && <code>{stat.path}</code>}
      </span>
      {typeof value === 'number' && hasRange && (
        <input
          type="range"
          aria-label={`${nameStat(ENGLISH_SPEAKER, stat)}, slider`}
          min={stat.min}
          max={stat.max}
          step={stat.max - stat.min > 1 ? 1 : 'any'}
          value={value}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
      )}
      {typeof value === 'boolean' ? (
        <input
          type="checkbox"
          aria-label={nameStat(ENGLISH_SPEAKER, stat)}
          checked={value}
          onChange={({ target }) => onChange(target.checked)}
        />
      ) : (
        <TypedValue stat={stat} value={value} onChange={onChange} />
      )}
    </div>
  );
}

function TypedValue({ stat, value, onChange }: Props): ReactNode {
  // What is half typed, such as a lone minus sign, stays on screen without reaching the game.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      type={stat.type === 'number' ? 'number' : 'text'}
      step="any"
      aria-label={nameStat(ENGLISH_SPEAKER, stat)}
      placeholder={stat.type === 'list' ? 'one thing, another thing' : ''}
      value={typed ?? [value].flat().join(', ')}
      onBlur={() => setTyped(null)}
      onChange={({ target }) => {
        setTyped(target.value);
        const read = readTyped(stat, target.value);
        if (read !== null) {
          onChange(read);
        }
      }}
    />
  );
}

function readTyped({ type }: StatField, text: string): Value | null {
  if (type === 'number') {
    return text === '' ? null : Number(text);
  }
  if (type !== 'list') {
    return text;
  }
  const items = text.split(',').map((item) => item.trim());
  return items.filter(Boolean).map((item) => (Number.isFinite(Number(item)) ? Number(item) : item));
}
