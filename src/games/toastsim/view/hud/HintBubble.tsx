import { Pointer } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Hinted } from '../../../../shell/input/KeyHint';
import { useHints } from '../../../../shell/input/use-actions';
import { useProjection } from '../../../../shell/session/use-projection';
import { stopAt } from '../../sim/shift/route';
import { guideOf } from '../../text/guide';
import type { Hint } from '../../text/jobs/job';
import { controls } from '../controls';
import type { KitchenSession } from '../session';

const TRIGGERS = 'Hold {lower} or {raise}.';
const PAD_HELP: Record<string, string> = {
  lever: '{grip} pops it.',
  dial: TRIGGERS,
  tilt: TRIGGERS,
  onward: '{onward} takes you there.',
  ticket: '{nextTicket} turns to the next ticket.',
  retry: '{restart} starts again.',
};

/** A hint speaks of taps and drags, which a gamepad must be told how to make. */
function padHelpFor({ stroke, anchor }: Hint, searching: boolean): string | undefined {
  if (stroke || (searching && anchor !== 'onward' && anchor !== 'ticket')) {
    return 'Hold {grip}, and move {up left down right}.';
  }
  return (
    anchor && (PAD_HELP[anchor] ?? '{up left down right} moves your hand, and {grip} presses.')
  );
}

/** What to do now in words, with a ring on the thing to press or a ghost hand on the way to drag. */
export function HintBubble({ session }: { session: KitchenSession }): ReactNode {
  const { hint, working, searching } = useProjection(session, ({ shift }) => ({
    hint: guideOf(shift).hint,
    working: shift.hand.down,
    searching: shift.place.station === 'drawer' && !stopAt(shift, shift.place)?.done,
  }));
  const padHelp = useHints() === 'gamepad' && padHelpFor(hint, searching);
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
        {padHelp && (
          <small>
            <Hinted controls={controls} text={padHelp} />
          </small>
        )}
      </p>
    </div>
  );
}
