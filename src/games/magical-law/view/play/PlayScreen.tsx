import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { AlertsBook } from '../books/AlertsBook';
import { BlueprintsBook } from '../books/BlueprintsBook';
import { ChartsBook } from '../books/ChartsBook';
import { RecipeBook } from '../books/RecipeBook';
import { StockBook } from '../books/StockBook';
import {
  createDesk,
  DeskContext,
  useChoice,
  useDesk,
  useWorld,
  type BookId,
  type GameSession,
} from '../desk';
import { Chronicle } from '../ending/Chronicle';
import { Victory } from '../ending/Victory';
import { Clock } from '../hud/Clock';
import { Goal } from '../hud/Goal';
import { Herald } from '../hud/Herald';
import '../hud/hud.css';
import { Ribbons } from '../hud/Ribbons';
import { Stock } from '../hud/Stock';
import { Inspector } from '../inspector/Inspector';
import { adviceFor } from '../lessons/advice';
import { LandPlaque } from '../lessons/LandPlaque';
import { LawsBook } from '../lessons/LawsBook';
import { Tutor } from '../lessons/Tutor';
import { Briefing } from '../portal/Briefing';
import { CommissionBanner } from '../portal/CommissionBanner';
import { TrialResult } from '../portal/TrialResult';
import { ResearchBook } from '../research/ResearchBook';
import { Toolbar } from '../toolbar/Toolbar';
import { runMap } from './run-map';

const BOOKS: Record<BookId, ReactNode> = {
  research: <ResearchBook />,
  recipes: <RecipeBook />,
  goalRecipes: <RecipeBook atGoal />,
  charts: <ChartsBook />,
  stock: <StockBook />,
  blueprints: <BlueprintsBook />,
  alerts: <AlertsBook />,
  laws: <LawsBook />,
  chronicle: <Chronicle />,
  briefing: <Briefing />,
  score: <TrialResult />,
  victory: <Victory />,
};

export function PlayScreen({ session }: { session: GameSession }): ReactNode {
  const [desk] = useState(() => createDesk(session));
  return (
    <DeskContext value={desk}>
      <main className="play">
        <h1 className="visually-hidden">Magical Law</h1>
        <MapSurface />
        <Panels />
      </main>
    </DeskContext>
  );
}

function MapSurface(): ReactNode {
  const desk = useDesk();
  const surface = useRef<HTMLDivElement>(null);
  const note = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => runMap(desk, surface.current!, note.current!), [desk]);
  return (
    <>
      <div
        ref={surface}
        className="map"
        role="application"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys build on it
        tabIndex={0}
        aria-label="The map. Arrow keys point, and Enter builds or inspects."
      />
      <p ref={note} className="hand-note" aria-live="polite" />
    </>
  );
}

function Panels(): ReactNode {
  const { session, camera } = useDesk();
  const { spectating } = session;
  const overview = useWorld(() => camera.inMapView);
  const inspected = useChoice((choices) => choices.inspected);
  const book = useChoice((choices) => choices.book);
  const tutored = useChoice((choices) => choices.tutored);
  const bare = useChoice((choices) => choices.bare);
  const advice = useWorld((state) => (tutored ? adviceFor(state) : null));
  return (
    <>
      <div hidden={bare}>
        {advice && !overview && <Tutor advice={advice} />}
        <div className="masthead">
          <Goal key={String(overview)} />
          {!overview && <Stock />}
          {!overview && <CommissionBanner />}
          <Clock />
          <Herald />
        </div>
        <LandPlaque />
        {overview && <p className="leaf overview-note">Choose a place to go to it.</p>}
        {!spectating && !overview && <Toolbar advised={advice?.slot ?? null} />}
        <Ribbons />
        {inspected && !overview && (
          <Inspector key={`${inspected.x} ${inspected.y}`} at={inspected} />
        )}
      </div>
      {book && BOOKS[book]}
    </>
  );
}
