import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { AlertsBook } from '../books/AlertsBook';
import { BlueprintsBook } from '../books/BlueprintsBook';
import { ChartsBook } from '../books/ChartsBook';
import { RecipeBook } from '../books/RecipeBook';
import { StockBook } from '../books/StockBook';
import {
  createGameView,
  GameContext,
  useUi,
  useGame,
  useGameState,
  type BookId,
  type GameSession,
} from '../game-view';
import { Chronicle } from '../ending/Chronicle';
import { Victory } from '../ending/Victory';
import { Clock } from '../hud/Clock';
import { Goal } from '../hud/Goal';
import { ProofNotice } from '../hud/ProofNotice';
import '../hud/hud.css';
import { SideTabs } from '../hud/SideTabs';
import { Stock } from '../hud/Stock';
import { Inspector } from '../inspector/Inspector';
import { hintFor } from '../lessons/hints';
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
  const [game] = useState(() => createGameView(session));
  return (
    <GameContext value={game}>
      <main className="play">
        <h1 className="visually-hidden">Magical Law</h1>
        <MapSurface />
        <Panels />
      </main>
    </GameContext>
  );
}

function MapSurface(): ReactNode {
  const game = useGame();
  const surface = useRef<HTMLDivElement>(null);
  const note = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => runMap(game, surface.current!, note.current!), [game]);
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
      <p ref={note} className="tooltip" aria-live="polite" />
    </>
  );
}

function Panels(): ReactNode {
  const { session, camera } = useGame();
  const { spectating } = session;
  const overview = useGameState(() => camera.inMapView);
  const inspected = useUi((ui) => ui.inspected);
  const book = useUi((ui) => ui.book);
  const hintsShown = useUi((ui) => ui.hintsShown);
  const panelsHidden = useUi((ui) => ui.panelsHidden);
  const hint = useGameState((state) => (hintsShown ? hintFor(state) : null));
  return (
    <>
      <div hidden={panelsHidden}>
        {hint && !overview && <Tutor hint={hint} />}
        <div className="top-bar">
          <Goal key={String(overview)} />
          {!overview && <Stock />}
          {!overview && <CommissionBanner />}
          <Clock />
          <ProofNotice />
        </div>
        <LandPlaque />
        {overview && <p className="panel overview-note">Choose a place to go to it.</p>}
        {!spectating && !overview && <Toolbar advised={hint?.slot ?? null} />}
        <SideTabs />
        {inspected && !overview && (
          <Inspector key={`${inspected.x} ${inspected.y}`} at={inspected} />
        )}
      </div>
      {book && BOOKS[book]}
    </>
  );
}
