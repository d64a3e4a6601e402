import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { ITEMS } from '../../content/items';
import { addAll } from '../../sim/goods/ledger';
import { costOf } from '../../sim/queries';
import { itemArt } from '../art/items';
import { goTo } from '../camera/travel';
import { openBook, useGame, useGameState } from '../game-view';
import { Book } from '../parts/Book';
import { GoodsList } from '../parts/GoodsList';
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
  const { owed, first } = useGameState((state) => {
    const net = costOf(state, [...state.ghosts.values()]);
    addAll(net, state.stock, -1);
    return {
      owed: Object.entries(net).filter(([, count]) => count > 0),
      first: state.ghosts.values().next().value,
    };
  });
  const game = useGame();
  return (
    <Book title="The Stock" className="stock-book">
      <HatchNote>
        Whatever reaches the Keep or an outpost is kept here, and pays for buildings.
      </HatchNote>
      {first && owed.length > 0 && (
        <div className="book-head">
          <div>
            <h3 className="rubric">Waiting buildings still need</h3>
            <GoodsList goods={owed} />
          </div>
          <Button
            onClick={() => {
              openBook(game, null);
              goTo(game, first);
            }}
          >
            Show me
          </Button>
        </div>
      )}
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
