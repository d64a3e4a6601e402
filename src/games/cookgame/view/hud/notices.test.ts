import { beforeEach, describe, expect, it, vi } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { notify } from '../../../../shell/ui/messages';
import { useView } from '../store';
import { showNotices } from './notices';

vi.mock('../../../../shell/ui/messages');
vi.mock('../sound/effects', () => ({ playEffect: vi.fn() }));

/** Listens to a session with one kind of panel open. */
function watch(kind) {
  const session = { state: createScene().state, onEvent: vi.fn(), onRefresh: vi.fn() };
  useView.setState({ panel: { kind } });
  showNotices(session);
  return {
    finish: (goalId) => session.onEvent.mock.calls[0][0]({ type: 'goalDone', goalId }),
    refresh: session.onRefresh.mock.calls[0][0],
  };
}

const titles = () => notify.mock.calls.map(([{ title }]) => title);

describe('the notice of a goal', () => {
  beforeEach(() => void notify.mockClear());

  it('is shown at a station only if the goal pays', () => {
    const { finish } = watch('slot');
    finish('first-mix');
    finish('build-plot');
    expect(titles()).toEqual(['Done! +25 XP, +$40']);
  });

  it('waits for the end of a cutscene, and is shown once', () => {
    const { finish, refresh } = watch('cutscene');
    finish('first-favour');
    refresh();
    expect(titles()).toEqual([]);
    useView.setState({ panel: null });
    refresh();
    refresh();
    expect(titles()).toEqual(['Done! +25 XP, +$40']);
  });
});
