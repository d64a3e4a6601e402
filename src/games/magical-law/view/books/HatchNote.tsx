import type { ReactNode } from 'react';
import { isUnlocked, nodeStatus } from '../../sim/queries';
import { showSlot } from '../building/shelves';
import { placeTool } from '../building/tool';
import { goHome } from '../camera/travel';
import { openBook, order, take, useDesk, useWorld } from '../desk';
import { PlainButton } from '../parts/PlainButton';
import { unlockedBy } from '../research/unlocks';
import './books.css';

const TEACHER = unlockedBy('buildings', 'hatch')!;

/** The hatch is learnt on a side path, so a player can come as far as the gate and never hear of it. */
export function HatchNote({ item, children }: { item?: string; children: ReactNode }): ReactNode {
  const desk = useDesk();
  const { known, learnable } = useWorld((state) => ({
    known: isUnlocked(state, 'buildings', 'hatch'),
    learnable: state.mode !== 'portal' && nodeStatus(state, TEACHER.id) === 'open',
  }));
  const build = (): void => {
    goHome(desk);
    showSlot(desk, 'hatch', 'works');
    take(desk, { ...placeTool('hatch'), settings: item ? { item } : {} });
  };
  const learn = (): void => {
    order(desk, { type: 'research', node: TEACHER.id });
    openBook(desk, 'research');
  };
  return (
    <p className="aside hatch-note">
      {children}
      {(known || learnable) && !desk.session.spectating && (
        <>
          {' A hatch on the Keep hands goods back out. '}
          <PlainButton onClick={known ? build : learn}>
            {known ? 'Build a hatch' : `Learn it from ${TEACHER.name}`}
          </PlainButton>
        </>
      )}
    </p>
  );
}
