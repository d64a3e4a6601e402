import type { Action } from '../../../shell/input/actions';
import { defineControls } from '../../../shell/input/controls';

export const STEP_ACTIONS = [
  'step1',
  'step2',
  'step3',
  'step4',
  'step5',
  'step6',
  'step7',
  'step8',
  'step9',
] as const;

const steps = Object.fromEntries(
  STEP_ACTIONS.map((id, index) => [
    id,
    {
      label: `Go to step ${index + 1}`,
      context: 'kitchen',
      keys: [`Digit${index + 1}`],
      touch: 'Its tab',
    },
  ]),
) as unknown as Record<(typeof STEP_ACTIONS)[number], Action<'kitchen'>>;

// prettier-ignore
export const controls = defineControls({
  id: 'toastsim',
  contexts: {
    kitchen: { label: 'In the kitchen', mode: 'cooking' },
    cards: { label: 'At a ticket or a verdict', mode: 'reading' },
  },
  actions: {
    up: { label: 'Hand up', context: 'kitchen', kind: 'steer', keys: ['KeyW', 'ArrowUp'], pad: ['LeftStickUp'], mouse: 'Move', touch: 'Drag' },
    left: { label: 'Hand left', context: 'kitchen', kind: 'steer', keys: ['KeyA', 'ArrowLeft'], pad: ['LeftStickLeft'] },
    down: { label: 'Hand down', context: 'kitchen', kind: 'steer', keys: ['KeyS', 'ArrowDown'], pad: ['LeftStickDown'] },
    right: { label: 'Hand right', context: 'kitchen', kind: 'steer', keys: ['KeyD', 'ArrowRight'], pad: ['LeftStickRight'] },
    grip: { label: 'Press, hold, grip', context: 'kitchen', kind: 'hold', keys: ['Space'], pad: ['A'], mouse: 'Left button', touch: 'Touch' },
    lower: { label: 'Lower the knife, the dial or the press', context: 'kitchen', kind: 'steer', keys: ['KeyQ'], pad: ['LT'], mouse: 'Wheel', touch: 'The slider' },
    raise: { label: 'Raise the knife, the dial or the press', context: 'kitchen', kind: 'steer', keys: ['KeyE'], pad: ['RT'], mouse: 'Wheel', touch: 'The slider' },
    onward: { label: 'Go on, or serve', context: 'kitchen', keys: ['Enter'], pad: ['X'], touch: 'The big button' },
    previousStep: { label: 'Previous step', context: 'kitchen', keys: ['KeyZ'], pad: ['LB'], touch: 'Its tab' },
    nextStep: { label: 'Next step', context: 'kitchen', keys: ['KeyX'], pad: ['RB'], touch: 'Its tab' },
    nextTicket: { label: 'Next ticket', context: 'kitchen', keys: ['t'], pad: ['Y', 'DpadRight'], touch: 'Its card' },
    previousTicket: { label: 'Previous ticket', context: 'kitchen', keys: ['Shift+t'], pad: ['DpadLeft'], touch: 'Its card' },
    extra: { label: 'Wipe the pan, or bin the orange', context: 'kitchen', keys: ['f'], pad: ['B'], touch: 'Its button' },
    help: { label: 'Help on or off', context: 'kitchen', keys: ['h'], pad: ['DpadUp'], touch: 'The lifebelt' },
    book: { label: 'The order book', context: 'kitchen', keys: ['b'], pad: ['DpadDown'], touch: 'The book' },
    wireless: { label: 'Tune the wireless', context: 'kitchen', keys: ['m'], pad: ['RS'], touch: 'In the order book' },
    restart: { label: 'Start the order again', context: 'kitchen', keys: ['r'], pad: ['LS'], touch: 'The round arrow' },
    ...steps,
    accept: { label: 'Take the order, or go on', context: 'cards', keys: ['Enter'], touch: 'The big button' },
    again: { label: 'Cook it again', context: 'cards', keys: ['r'], touch: 'Again' },
  },
});
