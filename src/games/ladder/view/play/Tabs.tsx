import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { playClick } from '../../../../shell/audio/sounds';
import { useDevice } from '../../../../shell/input/device';
import { namePadInput } from '../../../../shell/input/names';
import { PadKey } from '../../../../shell/input/PadLegend';
import { useSay } from '../language';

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

function Bumper({ input }: { input: 'LB' | 'RB' }): ReactNode {
  return useDevice() === 'gamepad' && <PadKey aria-hidden>{namePadInput(input)}</PadKey>;
}

export function Tabs<Id extends string>({ tabs, selected, onSelect }: Props<Id>): ReactNode {
  const say = useSay();
  return (
    <div className="ladder-tabs" role="tablist" aria-label={say('play.tabs')}>
      <Bumper input="LB" />
      {tabs.map(({ id, label, icon: Icon }) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === selected}
          tabIndex={id === selected ? 0 : -1}
          onClick={() => {
            playClick();
            onSelect(id);
          }}
        >
          <Icon aria-hidden size={18} />
          <span>{label}</span>
        </button>
      ))}
      <Bumper input="RB" />
    </div>
  );
}
