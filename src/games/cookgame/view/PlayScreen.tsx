import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { showNotices } from './hud/notices';
import { Hud } from './hud/Hud';
import { watchShortcuts } from './hud/shortcuts';
import { OpenPanel } from './panels/OpenPanel';
import { playAmbience } from './sound/ambience';
import { playMusic } from './sound/music';
import { attach, openPanel, SessionContext, type GameSession } from './store';
import { TITLE } from './title/name';
import { World } from './scene/World';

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
      watchShortcuts(session),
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
