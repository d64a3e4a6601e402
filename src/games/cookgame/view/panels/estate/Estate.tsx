import { useState, type ReactNode } from 'react';
import { DEEDS } from '../../../content/career/estate';
import { LUXURIES } from '../../../content/career/luxuries';
import { placeName } from '../../../text/names';
import { useGame } from '../../store';
import { Segments } from '../kit/Segments';
import { PigeonPost } from '../shop/PigeonPost';
import { PropertyPage } from './PropertyPage';
import { Ware } from './Ware';

const SECTIONS = [
  { id: 'luxuries', name: 'Luxuries' },
  ...DEEDS.all.map(({ id }) => ({ id, name: placeName(id) })),
];

function Luxuries(): ReactNode {
  const owned = useGame((state) => state.luxuries);
  const [order] = useState(() =>
    LUXURIES.all.toSorted((a, b) => Number(owned.includes(a.id)) - Number(owned.includes(b.id))),
  );
  return (
    <>
      <PigeonPost />
      <ul className="cards tab-three-up">
        {order.map((luxury) => (
          <Ware
            key={luxury.id}
            ware={luxury}
            owned={owned.includes(luxury.id)}
            command={{ type: 'buyLuxury', luxuryId: luxury.id }}
          />
        ))}
      </ul>
    </>
  );
}

export function Estate(): ReactNode {
  const [section, setSection] = useState('luxuries');
  return (
    <>
      <Segments label="Section" options={SECTIONS} chosen={section} onChoose={setSection} />
      {section === 'luxuries' ? <Luxuries /> : <PropertyPage deed={DEEDS.get(section)} />}
    </>
  );
}
