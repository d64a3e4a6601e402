import { useEffect } from 'react';
import { KeyHint } from '../../src/shell/input/KeyHint';
import { useActions } from '../../src/shell/input/use-actions';
import { TitleLinks } from '../../src/shell/menus/TitleLinks';
import { useChallenge } from '../../src/shell/page/challenges';
import { mountGame } from '../../src/shell/page/mount';
import { GameRecords } from '../../src/shell/records/records';
import { useProjection } from '../../src/shell/session/use-projection';
import { ChallengeScores } from '../../src/shell/sharing/ChallengeScores';
import { ShareButton } from '../../src/shell/sharing/ShareButton';
import { Button } from '../../src/shell/ui/Button';
import { controls } from './controls';
import { simulation } from './simulation';
import { text } from './text';

const records = new GameRecords('tally');

function TitleScreen({ launcher }) {
  return (
    <main>
      <h1>Tally</h1>
      {launcher.saves[0] && <Button onClick={launcher.saves[0].resume}>Continue</Button>}
      <Button onClick={() => launcher.start({ seed: '1' }, { name: 'Tally' })}>New game</Button>
      <TitleLinks />
    </main>
  );
}

function PlayScreen({ session }) {
  const total = useProjection(session, (state) => state.total);
  const roll = () => session.send({ dice: 1 });
  useActions(controls, 'table', { roll, rollTwo: () => session.send({ dice: 2 }) });
  return (
    <main>
      <h1>Total {total}</h1>
      <Button onClick={roll}>
        Roll <KeyHint controls={controls} action="roll" aria-hidden />
      </Button>
      <Result total={total} />
    </main>
  );
}

function Result({ total }) {
  const played = { mode: 'total', seed: useChallenge()?.seed ?? '1', score: total };
  useEffect(() => {
    records.noteBest('total', { title: 'Highest total', detail: String(total), score: total });
  }, [total]);
  const drawPicture = () => Object.assign(document.createElement('canvas'), { height: 100 });
  const caption = { title: 'Dice', score: String(total), line: 'Well rolled.' };
  return (
    <>
      <ChallengeScores played={played} />
      <ShareButton result={{ ...caption, drawPicture, challenge: played }} />
    </>
  );
}

mountGame({
  simulation,
  text,
  title: 'Tally',
  controls,
  needsWebGL: false,
  TitleScreen,
  PlayScreen,
  savesOn: (event) => event === 'rolled',
  challenges: {
    prepare: async ({ seed }) => ({ options: { seed }, name: `Challenge ${seed}` }),
    formatScore: String,
  },
  loadHarness: async () => (await import('./harness')).harness,
});
