import type { ComponentProps, ReactNode } from 'react';
import { t } from '../language/language';
import { usePanelFocus } from './focus';
import { namePadInput } from './names';

/** A button whose meaning in panels is fixed. For one that can be rebound, use `KeyHint`. */
export function PadKey(props: ComponentProps<'kbd'>): ReactNode {
  return <kbd className="shell-key" data-device="gamepad" {...props} />;
}

/** What a gamepad's buttons do in panels. */
export function PadLegend({ brief = false }: { brief?: boolean }): ReactNode {
  const entries = [
    [t('shell.pad.dpad'), t('shell.pad.move')],
    [namePadInput('A'), t('shell.pad.choose')],
    [namePadInput('B'), t('shell.pad.back')],
    [`${namePadInput('LB')} ${namePadInput('RB')}`, t('shell.pad.tabs')],
    [t('shell.pad.rightStick'), t('shell.pad.scroll')],
  ];
  return (
    <p className="shell-legend">
      {entries.slice(0, brief ? 3 : undefined).map(([name, meaning]) => (
        <span key={name}>
          <PadKey>{name}</PadKey> {meaning}
        </span>
      ))}
    </p>
  );
}

/** Says how to get back, while the gamepad is among the buttons and not in the game's world. */
export function PanelFocusLegend(): ReactNode {
  return usePanelFocus() && <PadLegend brief />;
}
