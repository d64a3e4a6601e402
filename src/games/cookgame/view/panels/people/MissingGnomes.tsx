import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { GNOMES } from '../../../content/town/gnomes';
import type { DistrictId } from '../../../content/town/shapes';
import { districtAt } from '../../../content/town/town';
import { useGame } from '../../store';

export function MissingGnomes({ district }: { district: DistrictId }): ReactNode {
  const home = useGame((state) => state.gnomes);
  return (
    <>
      <h3>
        Nan’s runaway gnomes: {home.length} of {GNOMES.all.length} home
      </h3>
      <ul className="cards">
        {GNOMES.all
          .filter((gnome) => districtAt(gnome) === district)
          .map(({ id, name, clue, excuse }) => (
            <li key={id} className="card goods" data-locked={home.includes(id) ? undefined : ''}>
              <b className="tab-inline">
                {name}{' '}
                {home.includes(id) && <Check className="good" aria-label="is home" size={18} />}
              </b>
              <span className="aside">{home.includes(id) ? `“${excuse}”` : `${clue}.`}</span>
            </li>
          ))}
      </ul>
    </>
  );
}
