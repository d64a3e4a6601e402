import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';

/** It sounds like every other button, and takes its look from the panel that it stands in. */
export function PlainButton(props: ComponentProps<'button'>): ReactNode {
  return <Button className={undefined} title={undefined} {...props} />;
}
