import type { ReactNode } from 'react';
import { RIVALS } from '../../../content/trouble/rivals';
import { whyLocked } from '../../../text/rejections';
import { FETE_WAYPOINT } from '../../scene/destination';
import { useGame } from '../../store';
import { ShowMe } from '../kit/ShowMe';
import { Incident } from './Incident';
import { InquiryCard } from './InquiryCard';
import { PoliceFile } from './PoliceFile';
import { RivalCard } from './RivalCard';
import { ShowdownCard } from './ShowdownCard';
import './trouble.css';

export function Trouble(): ReactNode {
  const lock = useGame((state) => whyLocked(state, 'rivals'));
  return (
    <>
      <Incident /> <InquiryCard />
      <ShowdownCard>
        <div className="row">
          <ShowMe placeId={FETE_WAYPOINT}>Show the way</ShowMe>
        </div>
      </ShowdownCard>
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
