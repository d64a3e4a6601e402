import { Fragment, type ComponentProps, type ReactNode } from 'react';
import type { Controls } from './controls';
import { useHints } from './use-actions';

interface Props<Id extends string> extends ComponentProps<'kbd'> {
  controls: Controls<string, Id>;
  /** Several give "W A S D", or "Left stick". */
  action: NoInfer<Id> | readonly NoInfer<Id>[];
}

/** The player's key or button for an action. It shows nothing for touch, or where there is none. */
export function KeyHint<Id extends string>({ controls, action, ...rest }: Props<Id>): ReactNode {
  const device = useHints();
  const ids = typeof action === 'string' ? [action as Id] : action;
  return controls.nameFirstBindings(ids, device).map((name, index) => (
    <Fragment key={index}>
      {index > 0 && ' '}
      <kbd className="shell-key" data-device={device} {...rest}>
        {name}
      </kbd>
    </Fragment>
  ));
}

/** A sentence with its `{action}` names shown as keys. */
export function Hinted({ controls, text }: { controls: Controls; text: string }): ReactNode {
  const device = useHints();
  return controls.split(text).map((part, index) => {
    if (typeof part === 'string') {
      return part;
    }
    return controls.nameFirstBindings(part, device).length > 0 ? (
      <KeyHint key={index} controls={controls} action={part} />
    ) : (
      controls.hint(...part)
    );
  });
}
