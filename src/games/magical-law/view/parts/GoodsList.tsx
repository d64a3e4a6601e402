import type { ReactNode } from 'react';
import { itemName } from '../../text/names';
import { formatRate } from '../../text/planning';
import { itemArt } from '../art/items';
import { Picture } from './Picture';

interface Props {
  goods: readonly (readonly [item: string, count: number])[];
  /** Items that can't be afforded. */
  lacking?: readonly string[];
}

export function GoodsList({ goods, lacking = [] }: Props): ReactNode {
  return (
    <ul className="goods">
      {goods.map(([item, count]) => (
        <li key={item} className={lacking.includes(item) ? 'trouble' : undefined}>
          <Picture art={itemArt(item)} size={22} />
          <span>
            {formatRate(count)} <span className="goods-name">{itemName(item)}</span>
            {lacking.includes(item) && ' (short)'}
          </span>
        </li>
      ))}
    </ul>
  );
}
