import { useState, type ReactNode } from 'react';
import { BASES } from '../../../content/products/bases';
import { tubsWaiting } from '../../../sim/people/jobs';
import { useGame, useSession } from '../../store';
import { Segments } from '../kit/Segments';
import { Planner } from './Planner';
import { Recipes } from './Recipes';
import { RuleBook } from './RuleBook';
import './journal.css';

const SECTIONS = [
  { id: 'recipes', name: 'Recipes' },
  { id: 'rules', name: 'Rules' },
  { id: 'planner', name: 'Planner' },
] as const;

export function Journal(): ReactNode {
  const rank = useGame((game) => game.rank);
  const bases = BASES.all.filter((base) => base.rank <= rank);
  const [section, setSection] = useState<(typeof SECTIONS)[number]['id']>('recipes');
  const { state } = useSession();
  const [baseId, setBaseId] = useState(() => {
    const atHand = bases.findLast(({ id }) =>
      tubsWaiting(state, false).some((tub) => tub.baseId === id),
    );
    return (atHand ?? bases.at(-1))?.id ?? '';
  });
  return (
    <>
      <div className="row tab-spread">
        <Segments label="Section" options={SECTIONS} chosen={section} onChoose={setSection} />
        {section !== 'rules' && bases.length > 1 && (
          <Segments label="Base" options={bases} chosen={baseId} onChoose={setBaseId} />
        )}
      </div>
      {section === 'recipes' && <Recipes baseId={baseId} />}
      {section === 'rules' && <RuleBook />}
      {section === 'planner' && <Planner baseId={baseId} />}
    </>
  );
}
