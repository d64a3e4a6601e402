import type { SavedGame } from '../../../../shell/page/definition';
import { useLauncher } from '../../../../shell/page/use-launcher';
import type { Options } from '../../sim/commands';
import { FIRST_ENDLESS_DAY, menuLabel, type Menu } from '../../sim/shift/menu';

const ENDLESS = 'Endless';
const SIDE_SLOT = /^(Endless|Daily order)\b/;

interface Kitchens {
  /** The campaign that was played last. A daily or endless save never stands in its way. */
  cafe: SavedGame | undefined;
  startCafe(): void;
  /** Goes back to that menu's own save, or starts one. Practice keeps none. */
  visit(menu: Menu): void;
}

export const ENDLESS_MENU: Menu = { mode: 'day', id: String(FIRST_ENDLESS_DAY) };

export function useKitchens(): Kitchens {
  const launcher = useLauncher<Options>();
  const start = (name: string, menu?: Menu): void =>
    launcher.start(
      { seed: Math.random().toString(36).slice(2, 10), ...(menu && { menu }) },
      { name, saved: menu?.mode !== 'practice' },
    );
  return {
    cafe: launcher.saves.find(({ name }) => !SIDE_SLOT.test(name)),
    startCafe: () => start('The café'),
    visit(menu) {
      const name = menu.mode === 'day' ? ENDLESS : menuLabel(menu);
      const saved = menu.mode !== 'practice' && launcher.saves.find((each) => each.name === name);
      return saved ? saved.resume() : start(name, menu);
    },
  };
}

/** By the date in Greenwich, so that everyone has the same order at the same moment. */
export function todaysOrder(): Extract<Menu, { mode: 'daily' }> {
  return { mode: 'daily', date: new Date().toISOString().slice(0, 10) };
}
