import type { Cursor } from '../building/cursor';
import { contains } from '../camera/areas';

/** The note turns to glass over the tile cursor, which has no pointer to show through it. */
export function fadeTutorOver({ keyed, pointer }: Cursor): void {
  const note = document.querySelector('.tutor');
  note?.toggleAttribute(
    'data-faded',
    keyed && pointer !== null && contains(note.getBoundingClientRect(), pointer),
  );
}
