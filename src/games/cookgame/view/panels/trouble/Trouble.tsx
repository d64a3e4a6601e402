import type { ReactNode } from 'react';
import { RIVALS } from '../../../content/trouble/rivals';
import { whyLocked } from '../../../text/rejections';
import { useGame } from '../../store';
import { Incident } from './Incident';
import { PoliceFile } from './PoliceFile';
import { RivalCard } from './RivalCard';
import './trouble.css';

export function Trouble(): ReactNode {
  const lock = useGame((state) => whyLocked(state, 'rivals'));
  return (
    <>
      <Incident />
      <ul className="cards tab-three-up">
        <PoliceFile />
        {lock ? (
          <li className="empty">No rival has noticed you yet. {lock}</li>
        ) : (
          RIVALS.all.map((profile) => <RivalCard key={profile.id} profile={profile} />)
        )}
      </ul>
    </>
  );
}
