import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { currentDevice } from '../../../../shell/input/device';
import { blurControl, usePanelFocus } from '../../../../shell/input/focus';
import { useHints } from '../../../../shell/input/use-actions';
import { BlueprintsBook } from '../blueprints/BlueprintsBook';
import { AlertsBook } from '../books/AlertsBook';
import { ChartsBook } from '../books/ChartsBook';
import { RecipeBook } from '../books/RecipeBook';
import { StockBook } from '../books/StockBook';
import { toggleMapView } from '../camera/travel';
import { DisturbanceBanner } from '../contracts/ContractGoal';
import { ContractsBook } from '../contracts/ContractsBook';
import { Chronicle } from '../ending/Chronicle';
import { Victory } from '../ending/Victory';
import {
  createGameView,
  GameContext,
  openBook,
  useGame,
  useGameState,
  useUi,
  type BookId,
  type GameSession,
} from '../game-view';
import { Clock } from '../hud/Clock';
import { Goal } from '../hud/Goal';
import '../hud/hud.css';
import { OverlayKey } from '../hud/OverlayKey';
import { ProofNotice } from '../hud/ProofNotice';
import { SideTabs } from '../hud/SideTabs';
import { Stock } from '../hud/Stock';
import { controls } from '../input/controls';
import { Inspector } from '../inspector/Inspector';
import { hintFor } from '../lessons/hints';
import { LandPlaque } from '../lessons/LandPlaque';
import { GreatLawsBook } from '../lessons/GreatLawsBook';
import { LawsBook } from '../lessons/LawsBook';
import { Tutor } from '../lessons/Tutor';
import { PlannerBook } from '../planner/PlannerBook';
import { SurveyPanel } from '../planner/SurveyPanel';
import { Briefing } from '../portal/Briefing';
import { CommissionBanner } from '../portal/CommissionBanner';
import { TrialResult } from '../portal/TrialResult';
import { ResearchBook } from '../research/ResearchBook';
import { Toolbar } from '../toolbar/Toolbar';
import { runMap } from './run-map';
import { useBackToClose } from './use-back-to-close';

const BOOKS: Record<BookId, ReactNode> = {
  research: <ResearchBook />,
  recipes: <RecipeBook />,
  goalRecipes: <RecipeBook atGoal />,
  planner: <PlannerBook />,
  contracts: <ContractsBook />,
  charts: <ChartsBook />,
  stock: <StockBook />,
  blueprints: <BlueprintsBook />,
  alerts: <AlertsBook />,
  laws: <LawsBook />,
  greatLaws: <GreatLawsBook />,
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
  const isTouch = useHints() === 'touch';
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
        aria-label={controls.fill(
          isTouch
            ? 'The map. Tap to build or inspect, and drag to lay a line or to move it.'
            : 'The map. {stepUp stepLeft stepDown stepRight} point, and {use} builds or inspects.',
        )}
      />
      <p ref={note} className="tooltip" aria-live="polite" />
    </>
  );
}

function OverviewNote(): ReactNode {
  const isHauling = useUi((ui) => ui.lineWaits);
  return (
    <p className="panel overview-note">
      {isHauling ? 'Choose a place near the line’s end.' : 'Choose a place to go to it.'}
    </p>
  );
}

function Panels(): ReactNode {
  const game = useGame();
  const { session, camera } = game;
  const { spectating } = session;
  const overview = useGameState(() => camera.inMapView);
  const inspected = useUi((ui) => ui.inspected);
  const surveyed = useUi((ui) => ui.surveyed);
  const book = useUi((ui) => ui.book);
  const hintsShown = useUi((ui) => ui.hintsShown);
  const panelsHidden = useUi((ui) => ui.panelsHidden);
  const hint = useGameState((state) => (hintsShown ? hintFor(state) : null));
  useBackToClose(book ?? (overview ? 'map' : null), () => {
    if (book) {
      openBook(game, null);
    } else {
      toggleMapView(game);
    }
  });
  // A book gives the focus back to its tab, but a gamepad has gone back to the map.
  useEffect(() => {
    if (!book && currentDevice() === 'gamepad' && !usePanelFocus.getState()) {
      blurControl();
    }
  }, [book]);
  return (
    <>
      <div hidden={panelsHidden}>
        {hint && !overview && <Tutor hint={hint} />}
        <div className="top-bar">
          <Goal />
          <div className="top-middle">
            {!overview && <Stock />}
            {!overview && <CommissionBanner />}
            <DisturbanceBanner />
            <OverlayKey />
          </div>
          <Clock />
          <ProofNotice />
        </div>
        <LandPlaque />
        {overview && <OverviewNote />}
        {!spectating && !overview && <Toolbar advised={hint?.slot ?? null} />}
        <SideTabs />
        {surveyed && !inspected && (
          <SurveyPanel key={Object.values(surveyed).join()} area={surveyed} />
        )}
        {inspected && !overview && (
          <Inspector key={`${inspected.x} ${inspected.y}`} at={inspected} />
        )}
      </div>
      {book && BOOKS[book]}
    </>
  );
}
