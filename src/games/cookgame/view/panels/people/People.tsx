import { useState, type ReactNode } from 'react';
import { CUSTOMERS } from '../../../content/people/customers';
import type { DistrictId } from '../../../content/town/shapes';
import { DISTRICTS, districtAt } from '../../../content/town/town';
import { districtOpen } from '../../../sim/career/ranks';
import { useGame, useSession } from '../../store';
import { Segments } from '../kit/Segments';
import { CustomerCard } from './CustomerCard';
import { MarketReport } from './MarketReport';
import { MissingGnomes } from './MissingGnomes';

export function People(): ReactNode {
  const { player } = useSession().state;
  const [district, setDistrict] = useState<DistrictId>(districtAt(player));
  const open = useGame((state) =>
    DISTRICTS.filter(({ id }) => districtOpen(state, id)).map(({ id, name }) => ({ id, name })),
  );
  return (
    <>
      {open.length > 1 && (
        <Segments label="District" options={open} chosen={district} onChoose={setDistrict} />
      )}
      <MarketReport district={district} />
      <ul className="cards tab-three-up">
        {CUSTOMERS.all
          .filter((profile) => profile.district === district)
          .map((profile) => (
            <CustomerCard key={profile.id} profile={profile} />
          ))}
      </ul>
      <MissingGnomes district={district} />
    </>
  );
}
