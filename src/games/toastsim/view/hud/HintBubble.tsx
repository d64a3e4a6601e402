import { Pointer } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Hinted } from '../../../../shell/input/KeyHint';
import { useHints } from '../../../../shell/input/use-actions';
import { useProjection } from '../../../../shell/session/use-projection';
import { guideOf } from '../../text/guide';
import { controls } from '../controls';
import type { KitchenSession } from '../session';

/** What to do now in words, with a ring on the thing to press or a ghost hand on the way to drag. */
export function HintBubble({ session }: { session: KitchenSession }): ReactNode {
  const { hint, working } = useProjection(session, ({ shift }) => ({
    hint: guideOf(shift).hint,
    working: shift.hand.down,
  }));
  const padHelp = useHints() === 'gamepad' && hint.stroke && (
    <small>
      <Hinted controls={controls} text="Hold {grip}, and move {up left down right}." />
    </small>
  );
  const stroke = hint.stroke && JSON.stringify(hint.stroke.map(({ x, y }) => ({ x, y })));
  // Marks are placed as a frame is drawn, and a held clock draws none by itself.
  useEffect(() => session.redraw(), [session, stroke, hint.anchor]);
  return (
    <div className="hint" data-pin={hint.anchor ?? ''} data-working={working || undefined}>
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
      <p role="status" hidden={!hint.text}>
        {hint.text}
        {padHelp}
      </p>
    </div>
  );
}
