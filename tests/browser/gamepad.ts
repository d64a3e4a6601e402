import type { Locator, Page } from '@playwright/test';

// prettier-ignore
const BUTTONS = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'LS', 'RS',
  'DpadUp', 'DpadDown', 'DpadLeft', 'DpadRight',
];
const MAX_PRESSES = 80;

/** Runs in the page, and offers `window.__pad` behind the browser's own Gamepad API. */
function install() {
  const pad = {
    id: 'Simulated pad (STANDARD GAMEPAD)',
    index: 0,
    connected: true,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ value: 0, pressed: false })),
    rumbles: [],
    vibrationActuator: { playEffect: async (_, effect) => pad.rumbles.push(effect) },
  };
  window.__pad = pad;
  navigator.getGamepads = () => [pad.connected ? pad : null];
  window.dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pad }));
}

/**
 * Plugs a gamepad into this page and those that it goes on to. Each call returns once the page has
 * read the change. Under `?harness=manual`, hold a button or a stick, step, and then let go.
 */
export async function plugInGamepad(page: Page) {
  await page.addInitScript(install);
  await page.evaluate(install);

  /** Puts the pad through these states, a frame each. */
  const set = (...states: { button?: string; value?: number; axes?: Record<number, number> }[]) =>
    page
      .evaluate(
        async (all) => {
          for (const { index, value, axes } of all) {
            Object.assign(window.__pad.buttons[index] ?? {}, { value, pressed: value > 0 });
            Object.assign(window.__pad.axes, axes);
            await new Promise((done) => requestAnimationFrame(done));
          }
        },
        states.map((state) => ({ ...state, index: BUTTONS.indexOf(state.button) })),
      )
      .catch((error) => {
        // The press followed a link.
        if (!/context was destroyed/.test(error.message)) {
          throw error;
        }
      });

  const press = (...buttons: string[]) =>
    set(...buttons.flatMap((button) => [1, 0].map((value) => ({ button, value }))));

  /** Moves the focus to a control as a player would, by the D-pad. */
  async function focus(target: Locator) {
    await target.waitFor();
    const visited = new Set<string>();
    let circling = false;
    for (let presses = 0; presses < MAX_PRESSES; presses++) {
      const { arrived, place, button } = await target.evaluate(findWay);
      if (arrived) {
        return;
      }
      // Where heading straight for it goes in circles, the trigger goes through everything in order.
      circling ||= visited.has(place);
      visited.add(place);
      await press(circling ? 'RT' : button);
    }
    throw new Error(`The gamepad did not reach ${target}.`);
  }

  return {
    press,
    focus,
    hold: (button: string, value = 1) => set({ button, value }),
    release: (button: string) => set({ button, value: 0 }),
    /** From -1 to 1, with y downward. */
    leftStick: (x: number, y: number) => set({ axes: { 0: x, 1: y } }),
    rightStick: (x: number, y: number) => set({ axes: { 2: x, 3: y } }),
    /** Moves to a control and presses A. In a game's world, press View first. */
    async choose(target: Locator) {
      await focus(target);
      await press('A');
    },
    unplug: () =>
      page.evaluate(() => {
        window.__pad.connected = false;
        const event = Object.assign(new Event('gamepaddisconnected'), { gamepad: window.__pad });
        window.dispatchEvent(event);
      }),
    rumbles: () => page.evaluate(() => window.__pad.rumbles),
  };
}

function findWay(target: Element) {
  const focused = document.activeElement;
  const [from, to] = [focused.getBoundingClientRect(), target.getBoundingClientRect()];
  const sameRow = to.top < from.bottom - 8 && to.bottom > from.top + 8;
  const sideways = sameRow && !focused.matches('select, [type=range], [type=number]');
  const across = to.left > from.left ? 'DpadRight' : 'DpadLeft';
  return {
    arrived: focused === target,
    place: `${from.x},${from.y},${focused.tagName}`,
    button: sideways ? across : to.top >= from.top ? 'DpadDown' : 'DpadUp',
  };
}
