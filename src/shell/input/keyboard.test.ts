import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { defineControls } from './controls';
import { watchKeyboard } from './keyboard';

let controls;

function send(type, code, key, held = {}) {
  const modifiers = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...held };
  const event = Object.assign(new Event(type, { cancelable: true }), { code, key, ...modifiers });
  window.dispatchEvent(event);
  return event;
}

beforeEach(() => {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', {});
  vi.stubGlobal('navigator', {});
  ['Element', 'HTMLElement'].forEach((name) => vi.stubGlobal(name, class {}));
  controls = defineControls({
    id: 'test',
    contexts: { map: { label: 'Map' } },
    actions: { zoom: { label: 'Zoom', context: 'map', kind: 'steer', keys: ['=', 'Mod+k'] } },
  });
  controls.listen('map');
  watchKeyboard(controls);
});

afterEach(() => vi.unstubAllGlobals());

it('leaves no key held under Cmd, where macOS sends no key-up', () => {
  send('keydown', 'Equal', '=');
  expect(controls.isHeld('zoom')).toBe(true);
  send('keydown', 'MetaLeft', 'Meta', { metaKey: true });
  expect(controls.isHeld('zoom')).toBe(false);
  expect(send('keydown', 'Equal', '=', { metaKey: true }).defaultPrevented).toBe(false);
  send('keydown', 'KeyK', 'k', { metaKey: true });
  expect(controls.isHeld('zoom')).toBe(false);
});

it('lets go of every key when the window loses the focus', () => {
  send('keydown', 'Equal', '=');
  window.dispatchEvent(new Event('blur'));
  expect(controls.isHeld('zoom')).toBe(false);
});
