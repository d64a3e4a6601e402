import type { Menu } from '../../sim/shift/menu';

/** By the date in Greenwich, so that everyone has the same order at the same moment. */
export function todaysOrder(): Extract<Menu, { mode: 'daily' }> {
  return { mode: 'daily', date: new Date().toISOString().slice(0, 10) };
}
