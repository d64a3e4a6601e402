import type { ReactNode } from 'react';
import { PERKS } from '../../content/perks';
import type { ResearchNode } from '../../content/research/node';
import { unlockNames } from '../../text/names';
import { Picture } from '../parts/Picture';
import { unlockArt } from './unlocks';

export function UnlockList({ node }: { node: ResearchNode }): ReactNode {
  return (
    <ul className="goods">
      {unlockNames(node).map(({ kind, id, name }) => (
        <li key={`${kind} ${id}`}>
          <Picture art={unlockArt(kind, id)} size={32} />
          {kind === 'perks' ? PERKS.get(id).description : name}
        </li>
      ))}
    </ul>
  );
}
