import { KeyHint } from '../../src/shell/input/KeyHint';
import { useActions } from '../../src/shell/input/use-actions';
import { TitleLinks } from '../../src/shell/menus/TitleLinks';
import { mountGame } from '../../src/shell/page/mount';
import { useProjection } from '../../src/shell/session/use-projection';
import { Button } from '../../src/shell/ui/Button';
import { controls } from './controls';
import { simulation } from './simulation';
import { text } from './text';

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
    </main>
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
  loadHarness: async () => (await import('./harness')).harness,
});
