import { formatList } from '../../../../core/format';
import { ITEMS } from '../../content/items';
import type { Commission } from '../../sim/queries';

/** As it stands in the middle of a sentence. */
export function nameOf(item: string): string {
  return ITEMS.get(item).name.toLowerCase();
}

export function proclamationOf({ wants, quota, refuses }: Commission): string {
  const refusal = refuses === null ? '' : `, and refuses ${nameOf(refuses)}`;
  return `The Crown now wants ${quota} ${formatList(wants.map(nameOf), 'or')}${refusal}.`;
}
