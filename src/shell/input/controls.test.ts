import { afterEach, describe, expect, it, vi } from 'vitest';
import { useSettings } from '../settings/settings';
import { useQuestion } from '../ui/questions';
import { noteBindingsChanged } from './bindings';
import { bindingFor } from './chords';
import { defineControls } from './controls';
import { trackDialog } from './focus';
import { readPad, PAD_INPUTS } from './gamepad';
import { readKeystroke } from './keyboard';
import { rebind, resetAction } from './rebinding';

const steer = (key, pad) => ({
  label: key,
  context: 'map',
  kind: 'steer',
  keys: [key],
  pad: [pad],
});
const plain = (label, ...keys) => ({ label, context: 'map', keys });

function createControls(layout = {}) {
  const controls = defineControls({
    id: 'test',
    contexts: {
      map: { label: 'Map' },
      books: { label: 'Books', live: 'always' },
      cooker: { label: 'Cooker', live: 'panel' },
    },
    actions: {
      up: steer('KeyW', 'LeftStickUp'),
      left: steer('KeyA', 'LeftStickLeft'),
      down: steer('KeyS', 'LeftStickDown'),
      right: steer('KeyD', 'LeftStickRight'),
      run: { label: 'Run', context: 'map', kind: 'hold', keys: ['Shift'] },
      pipette: plain('Pipette', 'q'),
      rotate: plain('Rotate', 'r'),
      rotateBack: plain('Rotate back', 'Shift+r'),
      undo: plain('Undo', 'Mod+z'),
      zoomIn: plain('Zoom in', '+', '='),
      zoomOut: plain('Zoom out', '-'),
      sixth: plain('Sixth', 'Digit6'),
      halt: plain('Halt', 'Space'),
      putDown: plain('Put down', 'Escape'),
      map: { label: 'Map', context: 'books', keys: ['m'] },
      heat: { label: 'Heat', context: 'cooker', kind: 'hold', keys: ['Space'] },
    },
  });
  Object.entries(layout).forEach(([code, key]) => controls.layout.learn(code, key));
  noteBindingsChanged();
  return controls;
}

const strokeOf = (controls, code, key, held = {}) =>
  readKeystroke(
    { code, key, ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...held },
    controls.layout,
  );
const actionOn = (controls, ...key) =>
  controls.bindings.actionsOnKey(strokeOf(controls, ...key))[0];

afterEach(() => {
  vi.unstubAllGlobals();
  useSettings.setState({ toggleHolds: false });
});

describe('keyboard layouts', () => {
  it('moves by position and keeps every mnemonic within reach on AZERTY', () => {
    const controls = createControls({ KeyA: 'q', KeyW: 'z', Semicolon: 'm', Digit6: '-' });
    expect(controls.fill('{up left down right}, {pipette}, {map}')).toBe('Z Q S D, A, M');
    expect(actionOn(controls, 'KeyA', 'q')).toBe('left');
    expect(actionOn(controls, 'KeyQ', 'a')).toBe('pipette');
    expect(actionOn(controls, 'Semicolon', 'm')).toBe('map');
    expect(actionOn(controls, 'KeyW', 'z', { ctrlKey: true })).toBe('undo');
    expect(controls.bindings.actionsOnKey(strokeOf(controls, 'Digit6', '-'))).toEqual(['sixth']);
    expect(actionOn(controls, 'NumpadSubtract', '-')).toBe('zoomOut');
  });

  it.each([
    ['a German plus', 'zoomIn', 'BracketRight', '+', {}],
    ['a German minus', 'zoomOut', 'Slash', '-', {}],
    ['the number pad’s plus', 'zoomIn', 'NumpadAdd', '+', {}],
    ['an American plus', 'zoomIn', 'Equal', '+', { shiftKey: true }],
    ['the number pad’s digit', 'sixth', 'Numpad6', '6', {}],
    ['a Russian letter', 'map', 'KeyM', 'ь', {}],
    ['Caps Lock', 'rotate', 'KeyR', 'R', {}],
    ['a named Shift', 'rotateBack', 'KeyR', 'R', { shiftKey: true }],
    ['an unnamed Shift', 'up', 'KeyW', 'W', { shiftKey: true }],
    ['Cmd', 'undo', 'KeyZ', 'z', { metaKey: true }],
    ['the browser’s own zoom', undefined, 'Equal', '=', { metaKey: true }],
  ])('reads %s', (_, action, code, key, held) => {
    expect(actionOn(createControls(), code, key, held)).toBe(action);
  });

  it('gives back, for any key that is bound, the action that it was bound to', () => {
    for (const key of [
      ['KeyK', 'k'],
      ['Slash', '?', { shiftKey: true }],
      ['KeyK', 'K', { shiftKey: true, ctrlKey: true }],
      ['KeyK', '˚', { altKey: true }],
      ['F2', 'F2'],
      ['NumpadMultiply', '*'],
    ]) {
      const controls = createControls();
      controls.bindings.set('halt', 'keys', [bindingFor(strokeOf(controls, ...key), false)]);
      expect(actionOn(controls, ...key), key[0]).toBe('halt');
    }
  });
});

describe('dispatch', () => {
  it('passes a press on when a handler declines it', () => {
    const controls = createControls();
    let holding = true;
    controls.listen('shell', { pause: () => {} });
    controls.listen('map', { putDown: () => holding });
    const escape = () => controls.dispatcher.press('Escape', ['putDown', 'pause']);
    expect(escape()).toBe('putDown');
    holding = false;
    expect(escape()).toBe('pause');
  });

  it('keeps each context to its side of a dialog', () => {
    const controls = createControls();
    ['map', 'books', 'cooker'].forEach((context) => controls.listen(context));
    const live = () => ['up', 'map', 'heat'].filter((id) => controls.dispatcher.isLive(id));
    controls.dispatcher.press('KeyW', ['up']);
    expect(live()).toEqual(['up', 'map']);
    const closePanel = trackDialog({ keepsKeys: false });
    expect([live(), controls.value('up')]).toEqual([['map', 'heat'], 0]);
    const closeMenu = trackDialog({ keepsKeys: true });
    expect(live()).toEqual([]);
    closeMenu();
    closePanel();
    expect(controls.value('up')).toBe(1);
  });

  it('turns a hold into a toggle when asked, and ends it with its context', () => {
    const controls = createControls();
    const heard = [];
    const stop = controls.listen('map', { run: (down) => heard.push(down) });
    const tap = () => [true, false].forEach((down) => controls.setPressed('run', down));
    tap();
    expect(heard.splice(0)).toEqual([true, false]);
    useSettings.setState({ toggleHolds: true });
    tap();
    expect(controls.isHeld('run')).toBe(true);
    tap();
    tap();
    stop();
    expect(heard).toEqual([true, false, true, false]);
  });
});

describe('rebinding', () => {
  async function answer(work, choice) {
    const { message, answer: give } = useQuestion.getState();
    give(choice);
    await work;
    return message;
  }

  it('names a clash between a letter and a position, and changes nothing if declined', async () => {
    const controls = createControls();
    const work = rebind(controls, { id: 'map', kind: 'keys', index: 0 }, 'w');
    expect(await answer(work, null)).toBe('W is already used for: KeyW.');
    expect(controls.fill('{map} {up}')).toBe('M W');
  });

  it('sees no clash across a dialog', () => {
    expect(createControls().bindings.findClashes('heat', 'keys', 'r')).toEqual([]);
  });

  it('asks when a reset would take a key back from another action', async () => {
    const controls = createControls();
    await answer(rebind(controls, { id: 'map', kind: 'keys', index: 0 }, 'q'), 'take');
    expect(controls.fill('{map} {pipette}')).toBe('Q (not set)');
    await answer(resetAction(controls, 'pipette', 'keys'), 'take');
    expect(controls.fill('{map} {pipette}')).toBe('(not set) Q');
  });

  it.each([
    'null',
    '7',
    '{"map":null}',
    '{"map":{"keys":[3],"pad":["Z"]}}',
    '{"gone":{"keys":["m"]}}',
  ])('keeps the defaults when what is stored is %s', (stored) => {
    vi.stubGlobal('localStorage', { getItem: () => stored });
    expect(actionOn(createControls(), 'KeyM', 'm')).toBe('map');
  });
});

describe('a gamepad', () => {
  const pushed = (pad) => PAD_INPUTS.filter((_, at) => readPad({ buttons: [], ...pad })[at] > 0);

  it('ignores a stick’s drift, and an unknown pad’s pedals', () => {
    expect(pushed({ mapping: 'standard', axes: [0.1, -0.12, 0, 1] })).toEqual(['RightStickDown']);
    expect(pushed({ mapping: '', axes: [-1, 0, -1, -1] })).toEqual(['LeftStickLeft']);
  });

  it('is named by stick, and by what is printed on it', () => {
    vi.stubGlobal('navigator', { getGamepads: () => [{ id: 'DualSense (Vendor: 054c)' }] });
    const controls = createControls();
    const name = (...ids) => controls.nameFirstBindings(ids, 'gamepad');
    expect(name('up', 'left', 'down', 'right')).toEqual(['Left stick']);
    expect(name('left', 'right')).toEqual(['Left stick ←→']);
    expect(name('pause')).toEqual(['Options']);
  });
});
