import { defineControls } from '../../../shell/input/controls';

// prettier-ignore
export const controls = defineControls({
  id: 'cookgame',
  contexts: {
    town: { label: 'In town' },
    anywhere: { label: 'In town, or over a panel', live: 'always' },
    panel: { label: 'In a panel', live: 'panel' },
    cooker: { label: 'At the cooker', live: 'panel', mode: 'cooking' },
  },
  actions: {
    up: { label: 'Walk forward', context: 'town', kind: 'steer', keys: ['KeyW', 'ArrowUp'], pad: ['LeftStickUp'], touch: 'The stick' },
    left: { label: 'Walk left', context: 'town', kind: 'steer', keys: ['KeyA'], pad: ['LeftStickLeft'] },
    down: { label: 'Walk back', context: 'town', kind: 'steer', keys: ['KeyS', 'ArrowDown'], pad: ['LeftStickDown'] },
    right: { label: 'Walk right', context: 'town', kind: 'steer', keys: ['KeyD'], pad: ['LeftStickRight'] },
    run: { label: 'Run', context: 'town', kind: 'hold', keys: ['Shift'], pad: ['RT'], touch: 'Push the stick all the way' },
    lookLeft: { label: 'Look left', context: 'town', kind: 'steer', keys: ['ArrowLeft'], pad: ['RightStickLeft'], mouse: 'Click and move the mouse, or drag', touch: 'Drag' },
    lookRight: { label: 'Look right', context: 'town', kind: 'steer', keys: ['ArrowRight'], pad: ['RightStickRight'] },
    lookUp: { label: 'Look up', context: 'town', kind: 'steer', pad: ['RightStickUp'] },
    lookDown: { label: 'Look down', context: 'town', kind: 'steer', pad: ['RightStickDown'] },
    zoom: { label: 'Zoom', context: 'town', keys: ['v'], pad: ['RS'], mouse: 'Wheel, or pinch' },
    hop: { label: 'Hop', context: 'town', keys: ['Space'], pad: ['B'], touch: 'Tap the arrow' },
    ride: { label: 'Bicycle', context: 'town', keys: ['b'], pad: ['LB'], touch: 'Tap Ride' },
    rounds: { label: 'Do the garden rounds', context: 'town', keys: ['f'], pad: ['X'], touch: 'Tap Do the rounds' },
    ditch: { label: 'Ditch the bag in a search', context: 'town', keys: ['x'], pad: ['LT'], touch: 'Tap Ditch the bag' },
    treat: { label: 'Toss an officer a party bag', context: 'town', keys: ['g'], pad: ['LS'], touch: 'Tap Treat the officer' },
    use: { label: 'Use, talk, hide, or close a panel', context: 'anywhere', keys: ['KeyE'], pad: ['A'], touch: 'Tap the prompt' },
    stock: { label: 'Bag', context: 'anywhere', keys: ['i'], pad: ['RB'], touch: 'Tap Bag' },
    journal: { label: 'Journal', context: 'anywhere', keys: ['j'], pad: ['DpadUp'], touch: 'Tap Journal' },
    map: { label: 'Map', context: 'anywhere', keys: ['m'], pad: ['Y'], touch: 'Tap Map' },
    people: { label: 'People', context: 'anywhere', keys: ['c'], pad: ['DpadLeft'], touch: 'Tap People' },
    phone: { label: 'Phone', context: 'anywhere', keys: ['p'], pad: ['DpadDown'], touch: 'Tap Phone' },
    estate: { label: 'Estate', context: 'anywhere', keys: ['o'], touch: 'Tap Estate' },
    staff: { label: 'Staff', context: 'anywhere', keys: ['t'], touch: 'Tap Staff' },
    ledger: { label: 'Ledger', context: 'anywhere', keys: ['l'], touch: 'Tap Ledger' },
    trouble: { label: 'Trouble', context: 'anywhere', keys: ['r'], pad: ['DpadRight'], touch: 'Tap Trouble' },
    confirm: { label: 'Press its big button: mix, sell or start', context: 'panel', pad: ['X'] },
    heat: { label: 'Heat the cooker', context: 'cooker', kind: 'hold', keys: ['Space'], pad: ['A', 'RT'], mouse: 'Hold the mouse', touch: 'Touch and hold' },
  },
});

export type ActionId = Parameters<typeof controls.isHeld>[0];
