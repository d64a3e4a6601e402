import type { Locate, Place, Problem } from '../problems';

export interface Fault {
  code: Problem['code'];
  message: string;
  offset: number;
  /** An error, unless it says otherwise. */
  severity?: Problem['severity'];
}

/** One parsed file of a pack. */
export interface PackDocument {
  /** Undefined when a fault kept the file from being read. */
  data: unknown;
  faults: Fault[];
  /** Where a part begins in the text or, if it is missing, the nearest part that holds it. */
  offsetOf(place: Place, part?: 'value'): number;
}

/** One file of a pack, in any format. */
export interface Source {
  name: string;
  /** Undefined when a fault kept the file from being read, and null when it holds nothing. */
  data: unknown;
  problems: Problem[];
  locate: Locate;
}

export function unreadable(faults: Fault[]): PackDocument {
  return { data: undefined, faults, offsetOf: () => 0 };
}

// Far past any legal pack, even with the stray brackets that its prose may hold.
const RUNAWAY_DEPTH = 2000;

/** Where brackets pile up so deep that a parser would take seconds to give up. */
export function findRunawayNesting(text: string): number | undefined {
  let depth = 0;
  for (let offset = 0; offset < text.length; offset++) {
    const character = text[offset];
    if (character === ']' || character === '}') {
      depth--;
    } else if ((character === '[' || character === '{') && ++depth > RUNAWAY_DEPTH) {
      return offset;
    }
  }
  return undefined;
}
