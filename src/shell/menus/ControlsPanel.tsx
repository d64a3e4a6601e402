import { Gamepad2, Keyboard, Plus, Pointer, RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { readWording, type Action } from '../input/actions';
import type { BindingKind } from '../input/bindings';
import type { Controls } from '../input/controls';
import { currentDevice, type Device } from '../input/device';
import { PadLegend } from '../input/PadLegend';
import { rebind, resetAction, resetAll, type Slot } from '../input/rebinding';
import { useHints } from '../input/use-actions';
import { t } from '../language/language';
import { Button } from '../ui/Button';
import { CaptureDialog } from './CaptureDialog';
import './controls.css';

const DEVICES = [
  { device: 'keyboard', icon: Keyboard },
  { device: 'gamepad', icon: Gamepad2 },
  { device: 'touch', icon: Pointer },
] as const;
const KINDS = { keyboard: 'keys', gamepad: 'pad', touch: null } as const;
const MAX_BINDINGS = 3;

export function ControlsPanel({ controls }: { controls: Controls }): ReactNode {
  useHints();
  const [device, setDevice] = useState(currentDevice);
  const [editing, setEditing] = useState<Slot | null>(null);
  const kind = KINDS[device];
  const actions = Object.entries(controls.actions).filter(([, action]) => isOn(device, action));
  return (
    <>
      <div className="shell-row" role="tablist" aria-label={t('shell.controls.device')}>
        {DEVICES.map(({ device: each, icon }) => (
          <Button
            key={each}
            role="tab"
            icon={icon}
            primary={each === device}
            data-first={each === device || undefined}
            aria-selected={each === device}
            onClick={() => setDevice(each)}
          >
            {t(`shell.controls.${each}`)}
          </Button>
        ))}
      </div>
      {kind && <p className="shell-aside">{t('shell.controls.howToChange')}</p>}
      {Object.entries(controls.contexts).map(([context, { label }]) => {
        const rows = actions.filter(([, action]) => action.context === context);
        return (
          rows.length > 0 && (
            <section key={context} className="shell-controls">
              <h3 className="shell-heading">{readWording(label)}</h3>
              <ul>
                {rows.map(([id, action]) => (
                  <li key={id}>
                    <strong>{readWording(action.label)}</strong>
                    <span className="shell-aside">{describeGesture(device, action)}</span>
                    {kind && action.kind !== 'gesture' && (
                      <BindingButtons controls={controls} id={id} kind={kind} onEdit={setEditing} />
                    )}
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
      {device === 'gamepad' && (
        <section>
          <h3 className="shell-heading">{t('shell.controls.inMenus')}</h3>
          <PadLegend />
        </section>
      )}
      {kind && actions.some(([id]) => controls.bindings.isChanged(id, kind)) && (
        <Button
          icon={RotateCcw}
          confirm={{
            title: t('shell.controls.resetAllTitle'),
            message: t('shell.controls.resetAllMessage'),
            action: t('shell.controls.resetAll'),
          }}
          onClick={() => resetAll(controls, kind)}
        >
          {t('shell.controls.resetAll')}
        </Button>
      )}
      {editing && (
        <CaptureDialog
          controls={controls}
          slot={editing}
          onBinding={(binding) => void rebind(controls, editing, binding)}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}

function describeGesture(device: Device, { mouse, touch }: Action): string {
  return readWording({ keyboard: mouse, gamepad: '', touch }[device]);
}

function isOn(device: Device, action: Action): boolean {
  return (
    describeGesture(device, action) !== '' || (device !== 'touch' && action.kind !== 'gesture')
  );
}

interface ButtonsProps {
  controls: Controls;
  id: string;
  kind: BindingKind;
  onEdit(slot: Slot): void;
}

function BindingButtons({ controls, id, kind, onEdit }: ButtonsProps): ReactNode {
  const action = readWording(controls.actions[id]!.label);
  const names = controls.nameBindings(id, kind);
  return (
    <span className="shell-bindings">
      {controls.bindings.isChanged(id, kind) && (
        <Button
          icon={RotateCcw}
          destructive
          aria-label={t('shell.controls.reset', { action })}
          onClick={() => void resetAction(controls, id, kind)}
        />
      )}
      {names.map((binding, index) => (
        <Button
          key={index}
          aria-label={t('shell.controls.change', { action, binding })}
          onClick={() => onEdit({ id, kind, index })}
        >
          <kbd>{binding}</kbd>
        </Button>
      ))}
      {names.length < MAX_BINDINGS && (
        <Button
          icon={Plus}
          aria-label={t('shell.controls.add', { action })}
          onClick={() => onEdit({ id, kind, index: names.length })}
        />
      )}
    </span>
  );
}
