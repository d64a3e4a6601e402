import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useProjection } from '../../../shell/session/use-projection';
import type { Shift, State } from '../sim/state';
import { loadRapier } from './jobs/drawer/pile';
import { Briefing } from './hud/Briefing';
import { CookingHud } from './hud/CookingHud';
import { OrderBook } from './hud/OrderBook';
import { useShortcuts } from './input/shortcuts';
import { VerdictScreen } from './judge/VerdictScreen';
import { KitchenController, type KitchenSession } from './render/controller';
import './hud/hud.css';

/** A newcomer, or a cook who chose a dish a moment ago, needs no briefing. */
function startsAtOnce({ shift: { phase, menu }, shiftsOpened }: State): boolean {
  const firstEver = shiftsOpened === 1 && menu.mode === 'day' && menu.id === '1';
  return phase === 'briefing' && (firstEver || menu.mode === 'practice');
}

/** The plate that decides the day's grade, which is the one to show first. */
function worstPlateOf({ phase, tickets }: Shift): number {
  const marks = tickets.map(({ verdict }) => verdict?.mark ?? 1);
  return phase === 'verdict' ? marks.indexOf(Math.min(...marks)) : 0;
}

export function PlayScreen({ session }: { session: KitchenSession }): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const controller = useRef<KitchenController>(null);
  const [bookOpen, setBookOpen] = useState(false);
  const [chosen, setChosen] = useState({ shift: 0, plate: 0 });
  const { phase, shift, eager, worstPlate, needsDrawer } = useProjection(session, (state) => ({
    phase: state.shift.phase,
    shift: state.shiftsOpened,
    eager: startsAtOnce(state),
    worstPlate: worstPlateOf(state.shift),
    needsDrawer: state.shift.tickets.some(({ works }) =>
      works.some(({ kind }) => kind === 'drawer'),
    ),
  }));
  const plate = chosen.shift === shift ? chosen.plate : worstPlate;
  const openBook = (): void => setBookOpen(true);

  useShortcuts(session);
  useEffect(() => {
    // Ahead of time, so that the toast does not cool during a download. The drawer reports failure.
    if (needsDrawer) {
      loadRapier().catch(() => {});
    }
  }, [needsDrawer]);
  useLayoutEffect(() => {
    const running = new KitchenController(session, surface.current!, frame.current!);
    controller.current = running;
    return () => running.stop();
  }, [session]);
  useLayoutEffect(() => controller.current?.showPlate(plate), [plate]);
  useLayoutEffect(() => controller.current?.holdForBook(bookOpen), [session, bookOpen]);
  useLayoutEffect(() => {
    if (eager) {
      session.send({ type: 'begin' });
    }
  }, [session, eager, shift]);

  return (
    <main className="kitchen" data-phase={phase}>
      <div
        className="stage"
        ref={surface}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keys steer a hand in it
        tabIndex={0}
        role="application"
        aria-label="The kitchen. Arrow keys move your hand, and Space presses."
      />
      <div className="frame" ref={frame} />
      {phase === 'briefing' && <Briefing key={shift} session={session} onBook={openBook} />}
      {phase === 'cooking' && <CookingHud key={shift} session={session} onBook={openBook} />}
      {phase === 'verdict' && (
        <VerdictScreen
          session={session}
          plate={plate}
          onPlate={(next) => setChosen({ shift, plate: next })}
          onBook={openBook}
        />
      )}
      {bookOpen && <OrderBook session={session} onClose={() => setBookOpen(false)} />}
    </main>
  );
}
