import type { ReactNode } from 'react';
import { ADDITIVES } from '../../../content/products/additives';
import { ItemArt } from '../../art/ItemArt';

export function Steps({ additiveIds }: { additiveIds: readonly string[] }): ReactNode {
  return (
    <ol className="journal-steps" aria-label="Steps">
      {additiveIds.map((id, index) => (
        <li key={index}>
          <ItemArt id={id} size={26} />
          {ADDITIVES.get(id).name}
        </li>
      ))}
    </ol>
  );
}
