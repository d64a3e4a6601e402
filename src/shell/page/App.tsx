import type { ReactNode } from 'react';
import { detectGraphics } from '../graphics/webgl';
import { useLanguage } from '../language/language';
import { Menus } from '../menus/Menus';
import { PlayOverlay } from '../menus/PlayOverlay';
import { FailureScreen, NoGraphicsScreen } from '../menus/TroubleScreens';
import { ErrorBoundary } from '../ui/ErrorBoundary';
import { Notices } from '../ui/Notices';
import { QuestionDialog } from '../ui/QuestionDialog';
import { usePage } from './context';
import { usePageState } from './page-state';
import { useLauncher } from './use-launcher';

export function App(): ReactNode {
  const page = usePage();
  // Every menu below is then worded again when the language changes.
  useLanguage();
  const failure = usePageState((state) => state.failure);
  return (
    <>
      {failure === null ? (
        <ErrorBoundary onError={(error) => page.fail(error)}>
          <Screen />
        </ErrorBoundary>
      ) : (
        <FailureScreen message={failure} />
      )}
      <Menus />
      <QuestionDialog />
      <Notices />
    </>
  );
}

function Screen(): ReactNode {
  const { PlayScreen, needsWebGL } = usePage().definition;
  const play = usePageState((state) => state.play);
  const ready = usePageState((state) => state.ready);
  if (needsWebGL && detectGraphics() === 'none') {
    return <NoGraphicsScreen />;
  }
  if (!play) {
    return ready && <Title />;
  }
  const { autopilot } = play.session;
  const { Frame } = play;
  const game = (
    <>
      <PlayScreen key={play.id} session={play.session} />
      <PlayOverlay key={`overlay-${play.id}`} play={play} />
    </>
  );
  return autopilot && Frame ? (
    <Frame key={autopilot.id} session={play.session} autopilot={autopilot}>
      {game}
    </Frame>
  ) : (
    game
  );
}

function Title(): ReactNode {
  const { TitleScreen } = usePage().definition;
  return <TitleScreen launcher={useLauncher()} />;
}
