import type { ReactNode } from 'react';
import { playClick } from '../../../../../shell/audio/sounds';

interface Props<Id> {
  label: string;
  options: readonly { id: Id; name: ReactNode }[];
  chosen: Id;
  onChoose(id: NoInfer<Id>): void;
}

/** A row of joined buttons, of which one is chosen. */
export function Segments<Id extends string | number>(props: Props<Id>): ReactNode {
  const { label, options, chosen, onChoose } = props;
  return (
    <div className="tab-segments" role="group" aria-label={label}>
      {options.map(({ id, name }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === chosen}
          onClick={() => {
            playClick();
            onChoose(id);
          }}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
