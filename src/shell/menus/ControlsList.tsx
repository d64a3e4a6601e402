import type { ReactNode } from 'react';
import { Controls } from '../input/controls';
import { usePage } from '../page/context';
import { ControlsPanel } from './ControlsPanel';

const PAUSE = { action: 'Pause', keys: 'Esc', touch: 'The button at the top right' };

export function ControlsList(): ReactNode {
  const { controls } = usePage().definition;
  if (controls instanceof Controls) {
    return <ControlsPanel controls={controls} />;
  }
  const rows = controls.some(({ action }) => action === PAUSE.action)
    ? controls
    : [...controls, PAUSE];
  return (
    <table className="shell-controls">
      <thead>
        <tr>
          <th scope="col">To do this</th>
          <th scope="col">Mouse and keys</th>
          <th scope="col">Touch</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ action, keys, touch }) => (
          <tr key={action}>
            <th scope="row">{action}</th>
            <td>
              <kbd>{keys}</kbd>
            </td>
            <td>{touch}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
