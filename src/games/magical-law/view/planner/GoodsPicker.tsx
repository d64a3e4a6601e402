import { useState, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { ITEMS } from '../../content/items';
import { LANDS } from '../../content/lands';
import { waysTo } from '../../sim/planning/ways';
import { itemArt } from '../art/items';
import { Picture } from '../parts/Picture';

const GOODS = ITEMS.all.filter(({ id }) => waysTo(id).length > 0);

export function GoodsPicker({ onChoose }: { onChoose(item: string): void }): ReactNode {
  const [search, setSearch] = useState('');
  const found = GOODS.filter(({ name }) =>
    name.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <>
      <input
        type="search"
        aria-label="Search the goods"
        placeholder="Search the goods"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {found.length === 0 && <p>No good is called “{search}”.</p>}
      {LANDS.all
        .filter(({ id }) => found.some(({ land }) => land === id))
        .map(({ id: home, name: landName }) => (
          <div key={home} role="group" aria-label={landName}>
            <h3 className="rubric">{landName}</h3>
            <div className="choices">
              {found
                .filter(({ land }) => land === home)
                .map(({ id, name }) => (
                  <Button key={id} onClick={() => onChoose(id)}>
                    <Picture art={itemArt(id)} size={24} />
                    {name}
                  </Button>
                ))}
            </div>
          </div>
        ))}
    </>
  );
}
