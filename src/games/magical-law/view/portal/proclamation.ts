import { ITEMS } from '../../content/items';
import type { Commission } from '../../sim/queries';

/** As it stands in the middle of a sentence. */
export function nameOf(item: string): string {
  return ITEMS.get(item).name.toLowerCase();
}

export function proclamationOf({ wants, quota, refuses }: Commission): string {
  const refusal = refuses === null ? '' : `, and refuses ${nameOf(refuses)}`;
  return `The Crown now wants ${quota} ${wants.map(nameOf).join(' or ')}${refusal}.`;
}
