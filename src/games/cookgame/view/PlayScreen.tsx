import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { Hud } from './hud/Hud';
import { showNotices } from './hud/notices';
import { listenForActions } from './hud/side-actions';
import { OpenPanel } from './panels/OpenPanel';
import { keepRecords } from './records';
import { World } from './scene/World';
import { playAmbience } from './sound/ambience';
import { playMusic } from './sound/music';
import { attach, openPanel, SessionContext, type GameSession } from './store';
import { TITLE } from './title/name';

export function PlayScreen({ session }: { session: GameSession }): ReactNode {
  useLayoutEffect(() => {
    attach(session);
    return () => attach(null);
  }, [session]);

  useEffect(() => {
    const { cooking } = session.state;
    if (cooking && !session.spectating) {
      openPanel({ kind: 'slot', slotId: cooking.slotId });
    }

    const stops = [
      showNotices(session),
      listenForActions(session),
      keepRecords(session),
      playMusic(session),
      playAmbience(session),
    ];
    return () => stops.forEach((stop) => stop());
  }, [session]);

  return (
    <SessionContext value={session}>
      <main>
        <h1 className="visually-hidden">{TITLE}</h1>
        <World />
        <Hud />
        <OpenPanel />
      </main>
    </SessionContext>
  );
}
