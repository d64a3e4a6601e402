import { formatList } from '../../../../core/format';
import type { Commission } from '../../sim/queries';
import { itemName } from '../../text/names';

export function proclamationOf({ wants, quota, refuses }: Commission): string {
  const refusal = refuses === null ? '' : `, and refuses ${itemName(refuses)}`;
  return `The Crown now wants ${quota} ${formatList(wants.map(itemName), 'or')}${refusal}.`;
}
