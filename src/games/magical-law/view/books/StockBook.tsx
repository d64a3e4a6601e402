import type { ReactNode } from 'react';
import { ITEMS } from '../../content/items';
import { itemArt } from '../art/items';
import { useGameState } from '../game-view';
import { Book } from '../parts/Book';
import { Picture } from '../parts/Picture';
import { shortNumber } from '../parts/wording';
import './books.css';
import { HatchNote } from './HatchNote';

export function StockBook(): ReactNode {
  const goods = useGameState(({ stock }) =>
    ITEMS.all.flatMap(({ id, name }) =>
      stock[id] ? { id, name, count: shortNumber(stock[id]) } : [],
    ),
  );
  return (
    <Book title="The Stock" className="stock-book">
      <HatchNote>
        Whatever reaches the Keep or an outpost is kept here, and pays for buildings.
      </HatchNote>
      <ul className="stock-list">
        {goods.map(({ id, name, count }) => (
          <li key={id}>
            <Picture art={itemArt(id)} size={28} />
            {name}
            <b className="shell-number">{count}</b>
          </li>
        ))}
      </ul>
    </Book>
  );
}
