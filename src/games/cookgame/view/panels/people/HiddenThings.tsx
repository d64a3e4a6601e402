import type { ReactNode } from 'react';
import { CURIOS } from '../../../content/town/curios';
import type { DistrictId } from '../../../content/town/shapes';
import { districtAt } from '../../../content/town/town';
import { hasFeature } from '../../../sim/career/ranks';
import { useGame } from '../../store';

export function HiddenThings({ district }: { district: DistrictId }): ReactNode {
  const found = useGame((state) => (hasFeature(state, 'tasting') ? state.curios : null));
  return (
    found && (
      <>
        <h3>
          Hidden things: {found.length} of {CURIOS.all.length} found
        </h3>
        <p className="aside">
          Taste something from your bag, and its effects are yours for a while.
        </p>
        <ul className="cards">
          {CURIOS.all
            .filter((curio) => districtAt(curio) === district)
            .map(({ id, name, clue, found: remark }) => (
              <li key={id} className="card goods" data-locked={found.includes(id) ? undefined : ''}>
                <b>{name}</b>
                <span className="aside">{found.includes(id) ? remark : clue}</span>
              </li>
            ))}
        </ul>
      </>
    )
  );
}
