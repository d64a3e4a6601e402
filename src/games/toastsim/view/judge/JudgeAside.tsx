import { useEffect, useState, type ReactNode } from 'react';
import { playSound } from '../../../../shell/audio/sounds';
import type { Grade } from '../../content/judge';
import { TICKS_PER_SECOND } from '../../sim/parts/clock';
import { isLastTicket } from '../../sim/shift/menu';
import { stopAt } from '../../sim/shift/route';
import { APPROVAL, ASIDES, type Aside } from '../../text/judge/asides';
import { CHIME } from '../audio/soundtrack';
import type { KitchenSession } from '../session';
import { Cameo } from './Judge';

const MUTTER_TICKS = 3.5 * TICKS_PER_SECOND;

/** It outlasts an order, so that he gets through all his lines before he repeats one. */
const timesEverSaid = new Map<Aside, number>();

function nextLine(aside: Aside): string {
  const times = timesEverSaid.get(aside) ?? 0;
  timesEverSaid.set(aside, times + 1);
  return aside.lines[times % aside.lines.length]!;
}

interface Mutter {
  face: Grade;
  line: string;
}

/** Calls back each time the step at which the cook is standing comes right. */
function onStepDone(session: KitchenSession, callback: () => void): () => void {
  let last = { place: session.state.shift.place, good: true };
  return session.onRefresh(() => {
    const { shift } = session.state;
    const stop = stopAt(shift, shift.place);
    // With the help off, a chime at the right moment would be a meter.
    const good = shift.help && Boolean(stop?.done && !stop.rough);
    if (good && !last.good && last.place === shift.place) {
      callback();
    }
    last = { place: shift.place, good };
  });
}

function useMutter(session: KitchenSession): Mutter | null {
  const [mutter, setMutter] = useState<Mutter | null>(null);
  useEffect(() => {
    let speaking: Aside | null = null;
    let ticksLeft = 0;
    const timesSaid = new Map<Aside, number>();
    // He says no line twice in one order.
    const say = (aside: Aside | undefined): void => {
      const times = (aside && timesSaid.get(aside)) ?? 0;
      if (
        aside &&
        !isLastTicket(session.state.shift.menu) &&
        aside !== speaking &&
        times < aside.lines.length
      ) {
        setMutter({ face: aside.face, line: nextLine(aside) });
        timesSaid.set(aside, times + 1);
        speaking = aside;
        ticksLeft = MUTTER_TICKS;
      }
    };
    const stops = [
      session.onEvent((event) => say(event.type === 'cue' ? ASIDES[event.name] : undefined)),
      onStepDone(session, () => {
        playSound(...CHIME);
        say(speaking ?? APPROVAL);
      }),
      session.onTick(() => {
        if (speaking && --ticksLeft <= 0) {
          speaking = null;
          setMutter(null);
        }
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [session]);
  return mutter;
}

/** Mr Grist at table one, who hears everything. */
export function JudgeAside({ session }: { session: KitchenSession }): ReactNode {
  const mutter = useMutter(session);
  return (
    <div className="judge-aside" aria-hidden>
      {mutter && <p key={mutter.line}>{mutter.line}</p>}
      <Cameo key={mutter?.face} grade={mutter?.face} />
    </div>
  );
}
