import type { ReactNode } from 'react';
import { SCENARIO } from '../../content/tuning';
import type { Commission } from '../../sim/queries';
import { capitalised, itemName } from '../../text/names';
import { itemArt } from '../art/items';
import { Picture } from '../parts/Picture';

export function Price({ item, points }: { item: string; points: number }): ReactNode {
  return (
    <li className={points < 0 ? 'trouble' : undefined}>
      <Picture art={itemArt(item)} size={22} />
      {capitalised(itemName(item))} <b>{points < 0 ? `−${-points}` : `+${points}`}</b>
    </li>
  );
}

/** What a commission pays for, and what it refuses. */
export function CommissionTerms({ commission }: { commission: Commission }): ReactNode {
  const { wants, price, refuses } = commission;
  return (
    <ul className="goods">
      {wants.map((item) => (
        <Price key={item} item={item} points={price} />
      ))}
      {refuses !== null && <Price item={refuses} points={-SCENARIO.penalty} />}
    </ul>
  );
}
