import { useEffect, useRef, type ReactNode } from 'react';
import { currentDevice } from '../../../../shell/input/device';
import { Button } from '../../../../shell/ui/Button';

interface Props<Id> {
  label: string;
  tabs: readonly { id: Id; name: ReactNode }[];
  chosen: Id;
  onChoose(id: NoInfer<Id>): void;
}

/** The shell moves along it by arrow keys and by a gamepad's shoulder buttons. */
export function Tabs<Id extends string | number>({
  label,
  tabs,
  chosen,
  onChoose,
}: Props<Id>): ReactNode {
  const pressed = useRef<HTMLButtonElement>(null);
  const shown = useRef(chosen);
  useEffect(() => {
    pressed.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    // What a gamepad was on may be far down the new page.
    if (currentDevice() === 'gamepad' && shown.current !== chosen) {
      pressed.current?.focus();
    }
    shown.current = chosen;
  }, [chosen]);
  return (
    <div className="tabs" role="tablist" aria-label={label}>
      {tabs.map(({ id, name }) => (
        <Button
          key={id}
          ref={id === chosen ? pressed : null}
          role="tab"
          aria-selected={id === chosen}
          data-first={id === chosen || undefined}
          onClick={() => onChoose(id)}
        >
          {name}
        </Button>
      ))}
    </div>
  );
}
