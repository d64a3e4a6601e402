import { Pointer } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useProjection } from '../../../../shell/session/use-projection';
import { stopAt } from '../../sim/shift/route';
import type { KitchenSession } from '../render/controller';

/** What to do now in words, with a ring on the thing to press or a ghost hand on the way to drag. */
export function HintBubble({ session }: { session: KitchenSession }): ReactNode {
  const { hint, working } = useProjection(session, ({ shift }) => ({
    hint: stopAt(shift, shift.place)?.hint,
    working: shift.hand.down,
  }));
  const stroke = hint?.stroke && JSON.stringify(hint.stroke.map(({ x, y }) => ({ x, y })));
  // Marks are placed as a frame is drawn, and a held clock draws none by itself.
  useEffect(() => session.redraw(), [session, stroke, hint?.anchor]);
  return (
    <div className="hint" data-pin={hint?.anchor ?? ''} data-working={working || undefined}>
      <span className="hint-ring" />
      {stroke && !session.spectating && (
        <div key={hint.text} className="stroke" data-stroke={stroke} aria-hidden>
          <svg className="stroke-trail">
            <path />
            <path />
          </svg>
          <span className="stroke-arrow" />
          <Pointer className="stroke-hand" size={46} strokeWidth={1.6} />
        </div>
      )}
      <p role="status">{hint?.text}</p>
    </div>
  );
}
