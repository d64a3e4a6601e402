import type { ReactNode } from 'react';
import type { Goods } from '../../content/items';
import { GoodsList } from '../parts/GoodsList';

/** Goods by the minute, under a heading. Nothing if there are none. */
export function Rates({ heading, goods }: { heading: string; goods: Goods }): ReactNode {
  return (
    Object.keys(goods).length > 0 && (
      <div role="group" aria-label={heading}>
        <h3 className="rubric">{heading}</h3>
        <GoodsList goods={Object.entries(goods)} />
      </div>
    )
  );
}
