import { useRef, type MouseEvent, type ReactNode, type TouchEvent } from 'react';
import { useSession, useView } from '../store';
import { Actions } from './Actions';
import { Alarms } from './Alarms';
import { Dock } from './Dock';
import { Headline } from './Headline';
import { Goal, Status } from './Status';
import { Stick } from './Stick';
import { usePlates } from './use-plates';
import './hud.css';

/** A clicked button must not keep the focus, or the space bar would press it again. */
function refuseFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** Browsers make no click of a tap while another finger is down, as one is on the stick. */
function clickWithSecondFinger(event: TouchEvent): void {
  const button = (event.target as Element).closest('button');
  if (button && event.touches.length > 0) {
    event.preventDefault();
    button.click();
  }
}

export function Hud(): ReactNode {
  const { spectating } = useSession();
  const busy = useView((view) => view.panel !== null);
  const lingering = useView((view) => view.lingering);
  const hud = useRef<HTMLDivElement>(null);
  usePlates(hud);
  return (
    <div
      ref={hud}
      className="hud"
      role="presentation"
      data-busy={busy || undefined}
      data-lingering={lingering || undefined}
      onMouseDown={refuseFocus}
      onTouchEnd={clickWithSecondFinger}
    >
      <Status />
      <div className="hud-top">
        <Goal />
        <Alarms />
        <Headline />
      </div>
      {!spectating && <Actions />}
      {!spectating && <Stick />}
      <Dock />
    </div>
  );
}
