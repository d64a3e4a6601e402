import type { ReactNode } from 'react';
import { formatNumber } from '../../../../core/format';
import { ITEMS } from '../../content/items';
import { costOf } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { itemArt } from '../art/items';
import { openShelf, shelvesOf, toolInSlot } from '../building/shelves';
import { layoutOf } from '../building/tool';
import { openBook, useGame, useGameState, useUi } from '../game-view';
import { Picture } from '../parts/Picture';
import { shortNumber } from '../parts/wording';

/** Only what the open shelf's buildings cost. The rest is in the book of stock. */
function materialsIn(
  state: ReadonlyState,
  shelf: string,
): { id: string; name: string; count: string }[] {
  const slots = openShelf(shelvesOf(state), shelf)?.slots ?? [];
  const cost = costOf(
    state,
    slots.flatMap((slot) => layoutOf(toolInSlot(slot))),
  );
  return ITEMS.all
    .filter(({ id }) => id in cost)
    .map(({ id, name }) => ({ id, name, count: shortNumber(state.stock[id] ?? 0) }));
}

export function Stock(): ReactNode {
  const game = useGame();
  const shelf = useUi((ui) => ui.shelf);
  const materials = useGameState((state) => materialsIn(state, shelf));
  const waiting = useGameState(({ ghosts }) => ghosts.size);
  if (materials.length === 0) {
    return null;
  }
  return (
    <button type="button" className="panel stock" onClick={() => openBook(game, 'stock')}>
      <span className="visually-hidden">Stock:</span>
      {materials.map(({ id, name, count }) => (
        <span key={id} title={name}>
          <Picture art={itemArt(id)} size={22} />
          <b key={count} className="shell-number">
            {count}
          </b>
          <span className={materials.length > 3 ? 'visually-hidden' : undefined}>
            {name.toLowerCase()}
          </span>
        </span>
      ))}
      {waiting > 0 && <i>{formatNumber(waiting)} waiting</i>}
      <u>All</u>
    </button>
  );
}
