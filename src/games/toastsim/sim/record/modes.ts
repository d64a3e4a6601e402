import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { Emit } from '../../../../core/simulation';
import type { Event, Refusal } from '../commands';
import type { Deed } from '../jobs/job';
import { isAtLeast } from '../judge/verdict';
import { isFailed } from '../service/service';
import { dayAfter, modeOf, type Menu, type Mode } from '../shift/menu';
import { createShift } from '../shift/shift';
import type { Shift, State } from '../state';
import { lockOn, recordMark, shiftGrade } from './record';

/** The shift at which a mode stands, whether it is the one being played or not. */
export function placeIn<Place extends DeepReadonly<Shift>>(
  { shift, parked }: { shift: Place; parked: Partial<Record<Mode, Place>> },
  mode: Mode,
): Place | undefined {
  return modeOf(shift.menu) === mode ? shift : parked[mode];
}

/** Makes a shift the present one. The one that it displaces is kept, unless it is of the same mode. */
function switchTo(state: State, shift: Shift, emit: Emit<Event>): void {
  state.parked[modeOf(state.shift.menu)] = state.shift;
  delete state.parked[modeOf(shift.menu)];
  state.shift = shift;
  emit({ type: 'opened' });
}

function startShift(state: State, menu: Menu, emit: Emit<Event>): Shift {
  switchTo(state, createShift(menu, state), emit);
  state.shiftsOpened++;
  return state.shift;
}

export function openShift(state: State, menu: Menu, emit: Emit<Event>): Refusal | Deed {
  return lockOn(state, menu) ?? (() => startShift(state, menu, emit));
}

export function resumeMode(state: State, mode: Mode, emit: Emit<Event>): Refusal | Deed {
  const shift = placeIn(state, mode);
  return shift ? () => switchTo(state, shift, emit) : { code: 'nothing-to-resume' };
}

export function startCooking(state: State, emit: Emit<Event>): void {
  state.shift.phase = 'cooking';
  // The daily order's one attempt is spent from its first moment.
  if (state.shift.menu.mode === 'daily') {
    recordMark(state);
  }
  emit({ type: 'began' });
}

/**
 * The same again, at once. In Endless that is a new run. The help stays as the cook had it, except
 * after an A, when only cooking without it can do better.
 */
export function retry(state: State, emit: Emit<Event>): Deed {
  const { menu, help, phase } = state.shift;
  const mastered = phase === 'verdict' && isAtLeast(shiftGrade(state.shift), 'A');
  return () => {
    const shift = startShift(state, menu.mode === 'endless' ? { ...menu, morning: 1 } : menu, emit);
    shift.help = help && (shift.help || !mastered);
    startCooking(state, emit);
  };
}

/** Why nothing can follow this shift, if nothing can. */
export function lockOnNext(state: DeepReadonly<State>): Refusal | undefined {
  const { menu, service, phase } = state.shift;
  if (menu.mode === 'day') {
    return lockOn(state, { mode: 'day', id: dayAfter(menu.id) });
  }
  return service && !isFailed(service) && phase === 'verdict' ? undefined : { code: 'no-next' };
}

export function goOn(state: State, emit: Emit<Event>): Refusal | Deed {
  const { menu, service } = state.shift;
  return (
    lockOnNext(state) ??
    (() => {
      if (menu.mode === 'day') {
        startShift(state, { mode: 'day', id: dayAfter(menu.id) }, emit);
      } else if (menu.mode === 'endless' && service) {
        const next = startShift(state, { ...menu, morning: menu.morning + 1 }, emit);
        Object.assign(next.service!, { walkouts: service.walkouts, runServed: service.runServed });
      }
    })
  );
}
