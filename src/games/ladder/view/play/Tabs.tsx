import type { LucideIcon } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { playClick } from '../../../../shell/audio/sounds';

export interface Tab<Id> {
  id: Id;
  label: string;
  icon: LucideIcon;
}

interface Props<Id> {
  tabs: Tab<Id>[];
  selected: Id;
  onSelect(id: Id): void;
}

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Id extends string>({ tabs, selected, onSelect }: Props<Id>): ReactNode {
  function followArrows({ code, currentTarget }: KeyboardEvent, index: number): void {
    const next = (index + (ARROW_STEPS[code] ?? 0) + tabs.length) % tabs.length;
    if (next !== index) {
      onSelect(tabs[next]!.id);
      currentTarget.parentElement?.querySelectorAll('button')[next]?.focus();
    }
  }
  return (
    <div className="ladder-tabs" role="tablist" aria-label="Papers">
      {tabs.map(({ id, label, icon: Icon }, index) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === selected}
          tabIndex={id === selected ? 0 : -1}
          onKeyDown={(event) => followArrows(event, index)}
          onClick={() => {
            playClick();
            onSelect(id);
          }}
        >
          <Icon aria-hidden size={18} />
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}
