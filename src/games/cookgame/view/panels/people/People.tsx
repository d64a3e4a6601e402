import { useState, type ReactNode } from 'react';
import type { DistrictId } from '../../../content/town/shapes';
import { districtAt, DISTRICTS } from '../../../content/town/town';
import { districtOpen } from '../../../sim/career/ranks';
import { tablesOf } from '../../../sim/new-town/tables';
import { useGame, useSession } from '../../store';
import { Segments } from '../kit/Segments';
import { CustomerCard } from './CustomerCard';
import { HiddenThings } from './HiddenThings';
import { MarketReport } from './MarketReport';
import { MissingGnomes } from './MissingGnomes';

export function People(): ReactNode {
  const { state: live } = useSession();
  const { player } = live;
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
        {tablesOf(live)
          .customers.all.filter((profile) => profile.district === district)
          .map((profile) => (
            <CustomerCard key={profile.id} profile={profile} />
          ))}
      </ul>
      <HiddenThings district={district} /> <MissingGnomes district={district} />
    </>
  );
}
