import type { PointerEvent, ReactNode } from 'react';
import { withoutFling } from '../fling';
import { useView } from '../store';

const TRAVEL_PIXELS = 44;

function push(event: PointerEvent<HTMLElement>): void {
  const pad = event.currentTarget;
  if (!pad.hasPointerCapture(event.pointerId)) {
    return;
  }
  const { left, top, width, height } = pad.getBoundingClientRect();
  const right = event.clientX - left - width / 2;
  const forward = top + height / 2 - event.clientY;
  const reach = Math.max(TRAVEL_PIXELS, Math.hypot(right, forward));
  useView.setState({ stick: { right: right / reach, forward: forward / reach } });
}

export function Stick(): ReactNode {
  const { right, forward } = useView((view) => view.stick);
  return (
    <div
      ref={withoutFling}
      className="stick touch-only"
      aria-hidden
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        push(event);
      }}
      onPointerMove={push}
      onLostPointerCapture={() => useView.setState({ stick: { right: 0, forward: 0 } })}
    >
      <span style={{ translate: `${right * TRAVEL_PIXELS}px ${-forward * TRAVEL_PIXELS}px` }} />
    </div>
  );
}
