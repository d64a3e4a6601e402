import type { DeepReadonly } from '../../../core/deep-readonly';
import { isLastTicket } from '../sim/shift/menu';
import { stopAt, surroundingsOf, workAt } from '../sim/shift/route';
import type { Place, Shift } from '../sim/state';
import type { Gauge, Hint, Slider } from './jobs/job';
import { textOf } from './jobs/registry';
import { rivalToastHint } from './jobs/toast/hints';
import { wordFor } from './words';

interface Guide {
  hint: Hint;
  gauges: Gauge[];
  slider: Slider | undefined;
}

/** A spoilt order can be begun again, but not in a service, where the whole rail would go with it. */
function withWayOut(hint: Hint, { service }: DeepReadonly<Shift>): Hint {
  if (hint.anchor !== 'retry') {
    return hint;
  }
  return service ? { text: hint.text } : { ...hint, text: `${hint.text} Or start again.` };
}

/** What the panels show of the step at which the cook stands. */
export function guideOf(shift: DeepReadonly<Shift>): Guide {
  const { place, help } = shift;
  const work = workAt(shift, place)!;
  const text = textOf(work);
  const surroundings = surroundingsOf(shift, place.ticket, place.job);
  const locked = stopAt(shift, place)?.locked;
  const hint = withWayOut(
    help
      ? (rivalToastHint(surroundings) ?? text.hint(work, surroundings))
      : text.reminder(work, surroundings),
    shift,
  );
  return {
    hint: isLastTicket(shift.menu) ? { text: '' } : locked ? { text: wordFor(locked) } : hint,
    gauges: (help && text.gauges?.(work, surroundings)) || [],
    slider: text.slider?.(work, surroundings, help),
  };
}

export function tabOf(shift: DeepReadonly<Shift>, place: Place): string {
  const work = workAt(shift, place);
  return work ? textOf(work).tab(work, place.station) : '';
}
