import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type MouseEvent,
  type ReactNode,
} from 'react';
import type { DeepReadonly } from '../../../core/deep-readonly';
import { useHints } from '../../../shell/input/use-actions';
import { useProjection } from '../../../shell/session/use-projection';
import { isLastTicket, modeOf } from '../sim/shift/menu';
import type { Shift, State } from '../sim/state';
import { OrderBook, type BookPage } from './book/OrderBook';
import { controls } from './controls';
import { Briefing } from './hud/Briefing';
import { CookingHud } from './hud/CookingHud';
import { loadRapier } from './jobs/drawer/pile';
import { Ending } from './judge/Ending';
import { VerdictScreen } from './judge/VerdictScreen';
import { enter } from './record/enter';
import { keepRecords } from './record/records';
import { takeDestination } from './record/title-routes';
import { KitchenController } from './render/controller';
import { platesOf, type KitchenSession } from './session';
import './hud/hud.css';

/** A newcomer, or a cook who chose a dish a moment ago, needs no briefing. */
function startsAtOnce({ shift: { phase, menu }, shiftsOpened }: DeepReadonly<State>): boolean {
  const firstEver = shiftsOpened === 1 && menu.mode === 'day' && menu.id === '1';
  return phase === 'briefing' && (firstEver || menu.mode === 'practice');
}

/** The plate that decides the grade, which is the one to show first. */
function worstPlateOf(shift: DeepReadonly<Shift>): number {
  const marks = platesOf(shift).map(({ verdict }) => verdict?.mark ?? 1);
  return shift.phase === 'verdict' ? Math.max(0, marks.indexOf(Math.min(...marks))) : 0;
}

/** The way on is always in one place, so a double click would skip a verdict or serve a plate. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest('.dock button, footer button')) {
    event.stopPropagation();
  }
}

export function PlayScreen({ session }: { session: KitchenSession }): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const controller = useRef<KitchenController>(null);
  const [bookPage, setBookPage] = useState<BookPage | null>(null);
  const [chosen, setChosen] = useState({ shift: '', plate: 0 });
  const { phase, shift, eager, worstPlate, needsDrawer, service, last, ended } = useProjection(
    session,
    (state) => ({
      phase: state.shift.phase,
      shift: `${state.shiftsOpened} ${modeOf(state.shift.menu)}`,
      eager: startsAtOnce(state),
      worstPlate: worstPlateOf(state.shift),
      needsDrawer:
        state.shift.queue.length > 0 ||
        state.shift.tickets.some(({ works }) => works.some(({ kind }) => kind === 'drawer')),
      service: state.shift.service !== null,
      last: isLastTicket(state.shift.menu),
      ended: state.ended,
    }),
  );
  const plate = chosen.shift === shift ? chosen.plate : worstPlate;
  const openBook = (page: BookPage = 'orders'): void =>
    setBookPage(session.spectating ? null : page);
  const panel = { session, onBook: openBook };
  useHints();

  useEffect(() => {
    // Ahead of time, so that the toast does not cool during a download. The drawer reports failure.
    if (needsDrawer) {
      loadRapier().catch(() => {});
    }
  }, [needsDrawer]);
  useLayoutEffect(() => {
    const running = new KitchenController(session, surface.current!, frame.current!);
    const destination = takeDestination();
    controller.current = running;
    if (destination && !session.spectating) {
      void enter(session, destination);
    }
    return () => running.stop();
  }, [session]);
  useEffect(() => keepRecords(session.state), [session, phase, bookPage]);
  useLayoutEffect(() => controller.current?.showPlate(plate), [plate]);
  useLayoutEffect(() => controller.current?.holdForBook(bookPage !== null), [session, bookPage]);
  useLayoutEffect(() => {
    if (eager && startsAtOnce(session.state)) {
      session.send({ type: 'begin' });
    }
  }, [session, eager, shift]);

  return (
    <main
      className="kitchen"
      onClickCapture={dropSecondClick}
      data-phase={phase}
      data-service={service || undefined}
      data-ended={(ended && !last) || undefined}
    >
      <div
        className="stage"
        ref={surface}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keys steer a hand in it
        tabIndex={0}
        role="application"
        aria-label={controls.fill(
          'The kitchen. {up left down right} move your hand, and {grip} presses.',
        )}
      />
      <div className="frame" ref={frame} />
      {phase === 'briefing' && <Briefing key={shift} {...panel} />}
      {phase === 'cooking' && <CookingHud key={shift} {...panel} />}
      {phase === 'verdict' && last && <Ending key={shift} {...panel} />}
      {phase === 'verdict' && !last && (
        <VerdictScreen
          key={shift}
          {...panel}
          plate={plate}
          onPlate={(next) => setChosen({ shift, plate: next })}
          photograph={() => controller.current!.photograph()}
        />
      )}
      {bookPage && <OrderBook session={session} page={bookPage} onPage={setBookPage} />}
    </main>
  );
}
