import type { ReactNode } from 'react';
import { formatMoney } from '../../../../core/format';
import { useLauncher } from '../../../../shell/page/use-launcher';
import { ChallengeScores } from '../../../../shell/sharing/ChallengeScores';
import { Button } from '../../../../shell/ui/Button';
import { DAILY } from '../../content/tuning';
import { tallyOf } from '../../sim/career/accounts';
import type { Options } from '../../sim/state/commands';
import { DAILY_MODE } from '../daily';
import { useGame, useSession } from '../store';
import { Panel } from './kit/Panel';
import { ResultShare } from './ResultShare';

export function DailyResult(): ReactNode {
  const session = useSession();
  const launcher = useLauncher<Options>();
  const { seed, takings } = useGame((state) => ({
    seed: state.seed,
    takings: tallyOf(state, 'earned'),
  }));
  const played = { mode: DAILY_MODE, seed, score: takings };
  return (
    <Panel title="Closing time" tone="lilac" size="narrow">
      <p className="figure">
        You took {formatMoney(takings)} in {DAILY.minutes} minutes.
      </p>
      <ChallengeScores played={played} />
      <ResultShare title={`Daily town, ${seed}`} score={formatMoney(takings)} challenge={played} />
      <div className="row">
        <Button primary onClick={() => launcher.startChallenge({ mode: DAILY_MODE, seed })}>
          Another go
        </Button>
        <Button onClick={session.quit}>Back to the title</Button>
      </div>
    </Panel>
  );
}
