import { currentDevice, noteDevice } from './device';

// In the order of the browsers' standard mapping, under an Xbox pad's names.
// prettier-ignore
const BUTTONS = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'LS', 'RS',
  'DpadUp', 'DpadDown', 'DpadLeft', 'DpadRight',
] as const;
// prettier-ignore
const STICKS = [
  'LeftStickLeft', 'LeftStickRight', 'LeftStickUp', 'LeftStickDown',
  'RightStickLeft', 'RightStickRight', 'RightStickUp', 'RightStickDown',
] as const;

export const PAD_INPUTS = [...BUTTONS, ...STICKS];
export type PadInput = (typeof PAD_INPUTS)[number];

const STICK_DEAD_ZONE = 0.2;
const TRIGGER_DEAD_ZONE = 0.06;
// Two levels, so that a trigger held near one of them does not chatter.
const PRESSES_AT = 0.5;
const RELEASES_AT = 0.3;
const REPEAT_MILLISECONDS = { first: 400, later: 110 };

export interface PadListener {
  /** `repeats` is 0 for the press itself, and counts up while it is held. */
  press(input: PadInput, repeats: number): void;
  release?(input: PadInput): void;
  /** On every frame while a pad is connected. */
  frame?(seconds: number): void;
  /** The pad that was being played with has gone. */
  unplug?(): void;
}

const values = new Map<PadInput, number>();
const pressed = new Map<PadInput, { repeats: number; dueTime: number }>();
let lastUsed: Pick<Gamepad, 'index' | 'id'> | undefined;

/** How far a button or a stick's direction is pushed, from 0 to 1. */
export function padValue(input: PadInput): number {
  return values.get(input) ?? 0;
}

export function currentPad(): Gamepad | undefined {
  const pads = listPads();
  return pads.find(({ index }) => index === lastUsed?.index) ?? pads[0];
}

function listPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A page that is framed, or is not secure, may be refused gamepads.
    return [];
  }
}

/** Every input's value, in the order of `PAD_INPUTS`. */
export function readPad({ buttons, axes, mapping }: Gamepad): number[] {
  const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = axes;
  return [
    ...BUTTONS.map((_, index) => pastDeadZone(buttons[index]?.value ?? 0, TRIGGER_DEAD_ZONE)),
    ...readStick(leftX, leftY),
    // On an unknown pad these may be triggers or pedals, which rest at one end.
    ...(mapping === 'standard' ? readStick(rightX, rightY) : [0, 0, 0, 0]),
  ];
}

function readStick(x: number, y: number): number[] {
  const push = Math.hypot(x, y);
  const scale = push > 0 ? pastDeadZone(push, STICK_DEAD_ZONE) / push : 0;
  return [-x, x, -y, y].map((part) => Math.max(0, part * scale));
}

function pastDeadZone(value: number, deadZone: number): number {
  return Math.min(1, Math.max(0, value - deadZone) / (1 - deadZone));
}

/** Browsers send no events for buttons, so they are read on each frame while a pad is there. */
export function watchGamepads(listener: PadListener): void {
  let request: number | null = null;
  let lastTime = 0;
  const poll = (time: number): void => {
    const pads = listPads();
    request = pads.length > 0 ? requestAnimationFrame(poll) : null;
    readValues(pads);
    PAD_INPUTS.forEach((input) => report(input, time, listener));
    listener.frame?.(Math.min(0.25, (time - lastTime) / 1000));
    lastTime = time;
  };
  const start = (): void => void (request ??= requestAnimationFrame(poll));
  window.addEventListener('gamepadconnected', start);
  window.addEventListener('gamepaddisconnected', ({ gamepad }) => {
    if (gamepad.index === lastUsed?.index && currentDevice() === 'gamepad') {
      listener.unplug?.();
    }
  });
  // The press that opened this page may still be down, and is not meant for it.
  readValues(listPads());
  PAD_INPUTS.filter((input) => padValue(input) > PRESSES_AT).forEach((input) =>
    pressed.set(input, { repeats: 0, dueTime: Infinity }),
  );
  start();
}

function readValues(pads: readonly Gamepad[]): void {
  values.clear();
  for (const pad of pads) {
    readPad(pad).forEach((value, index) => {
      const input = PAD_INPUTS[index]!;
      values.set(input, Math.max(value, padValue(input)));
      if (value > PRESSES_AT && !pressed.has(input)) {
        lastUsed = pad;
        noteDevice('gamepad');
      }
    });
  }
}

function report(input: PadInput, time: number, listener: PadListener): void {
  const held = pressed.get(input);
  if (!held) {
    if (padValue(input) > PRESSES_AT) {
      pressed.set(input, { repeats: 0, dueTime: time + REPEAT_MILLISECONDS.first });
      listener.press(input, 0);
    }
  } else if (padValue(input) < RELEASES_AT) {
    pressed.delete(input);
    listener.release?.(input);
  } else if (time >= held.dueTime) {
    held.dueTime = time + REPEAT_MILLISECONDS.later;
    listener.press(input, ++held.repeats);
  }
}
