import type { Action } from '../../../../shell/input/actions';
import { defineControls } from '../../../../shell/input/controls';

export const SLOT_ACTIONS = [
  'slot1',
  'slot2',
  'slot3',
  'slot4',
  'slot5',
  'slot6',
  'slot7',
  'slot8',
  'slot9',
  'slot10',
] as const;

const SLOTS = Object.fromEntries(
  SLOT_ACTIONS.map((id, index): [string, Action<'tools'>] => [
    id,
    {
      label: `Building ${index + 1} on the shelf`,
      context: 'tools',
      keys: [`Digit${(index + 1) % 10}`],
    },
  ]),
) as Record<(typeof SLOT_ACTIONS)[number], Action<'tools'>>;

// prettier-ignore
export const controls = defineControls({
  id: 'magical-law',
  contexts: {
    map: { label: 'The map' },
    building: { label: 'Building' },
    tools: { label: 'Choosing a tool' },
    books: { label: 'Books', live: 'always' },
  },
  actions: {
    panUp: { label: 'Move the map north', context: 'map', kind: 'steer', keys: ['KeyW'], pad: ['RightStickUp'] },
    panLeft: { label: 'Move the map west', context: 'map', kind: 'steer', keys: ['KeyA'], pad: ['RightStickLeft'] },
    panDown: { label: 'Move the map south', context: 'map', kind: 'steer', keys: ['KeyS'], pad: ['RightStickDown'] },
    panRight: { label: 'Move the map east', context: 'map', kind: 'steer', keys: ['KeyD'], pad: ['RightStickRight'] },
    drag: { label: 'Drag the map', context: 'map', kind: 'gesture', mouse: 'Drag with an empty hand, or middle drag', touch: 'Drag; two fingers with a tool in hand' },
    zoomIn: { label: 'Zoom in', context: 'map', kind: 'steer', keys: ['+', '='], pad: ['RT'], mouse: 'Wheel', touch: 'Pinch' },
    zoomOut: { label: 'Zoom out', context: 'map', kind: 'steer', keys: ['-'], pad: ['LT'], mouse: 'Wheel', touch: 'Pinch' },
    mapView: { label: 'Map view', context: 'map', keys: ['m'], touch: 'Map' },
    home: { label: 'Go home', context: 'map', keys: ['h'], touch: 'Home' },
    overlay: { label: 'Next overlay', context: 'map', keys: ['o'], touch: 'Overlays' },
    hidePanels: { label: 'Hide the panels, for a picture', context: 'map', keys: ['u'] },
    stopTime: { label: 'Stop time', context: 'map', keys: ['Space'], touch: 'The clock' },
    slower: { label: 'Slower', context: 'map', keys: [','] },
    faster: { label: 'Faster', context: 'map', keys: ['.'] },

    stepUp: { label: 'Cursor a tile north', context: 'building', kind: 'repeat', keys: ['ArrowUp'], pad: ['DpadUp'] },
    stepLeft: { label: 'Cursor a tile west', context: 'building', kind: 'repeat', keys: ['ArrowLeft'], pad: ['DpadLeft'] },
    stepDown: { label: 'Cursor a tile south', context: 'building', kind: 'repeat', keys: ['ArrowDown'], pad: ['DpadDown'] },
    stepRight: { label: 'Cursor a tile east', context: 'building', kind: 'repeat', keys: ['ArrowRight'], pad: ['DpadRight'] },
    pointUp: { label: 'Slide the cursor north', context: 'building', kind: 'steer', pad: ['LeftStickUp'] },
    pointLeft: { label: 'Slide the cursor west', context: 'building', kind: 'steer', pad: ['LeftStickLeft'] },
    pointDown: { label: 'Slide the cursor south', context: 'building', kind: 'steer', pad: ['LeftStickDown'] },
    pointRight: { label: 'Slide the cursor east', context: 'building', kind: 'steer', pad: ['LeftStickRight'] },
    use: { label: 'Build or inspect; start and end a line', context: 'building', keys: ['Enter'], pad: ['A'], mouse: 'Click, or drag', touch: 'Tap, or drag' },
    back: { label: 'Put the tool down', context: 'building', keys: ['Escape'], pad: ['B'], mouse: 'Right click', touch: 'Done' },
    rotate: { label: 'Rotate, or swap a drag’s corner', context: 'building', keys: ['r'], pad: ['X'], touch: 'Rotate' },
    rotateBack: { label: 'Rotate the other way', context: 'building', keys: ['Shift+r'] },
    mirror: { label: 'Mirror east and west', context: 'building', keys: ['f'], touch: 'Mirror' },
    flip: { label: 'Flip north and south', context: 'building', keys: ['Shift+f'], touch: 'Flip' },
    undo: { label: 'Undo', context: 'building', kind: 'repeat', keys: ['Mod+z', 'z'], pad: ['RS'], touch: 'Undo' },
    redo: { label: 'Redo', context: 'building', kind: 'repeat', keys: ['Mod+y', 'Mod+Shift+z', 'Shift+z'], touch: 'Redo' },

    nextSlot: { label: 'Next building', context: 'tools', kind: 'repeat', keys: [']'], pad: ['RB'], touch: 'Tap it on the shelf' },
    previousSlot: { label: 'Previous building', context: 'tools', kind: 'repeat', keys: ['['], pad: ['LB'] },
    nextShelf: { label: 'Next shelf', context: 'tools', keys: ['g'] },
    previousShelf: { label: 'Previous shelf', context: 'tools', keys: ['Shift+g'] },
    pipette: { label: 'Pipette', context: 'tools', keys: ['q'], pad: ['Y'], touch: 'Pipette' },
    copySettings: { label: 'Copy a building’s settings', context: 'tools', keys: ['Shift+q'],  touch: 'Copy settings' },
    remove: { label: 'Remove', context: 'tools', keys: ['x', 'Delete'], pad: ['LS'], mouse: 'Right drag', touch: 'Remove, then drag' },
    copying: { label: 'Held: a drag copies, and a right click copies settings', context: 'tools', kind: 'steer', keys: ['Shift'] },
    copy: { label: 'Copy', context: 'tools', keys: ['c', 'Mod+c'],  touch: 'Copy' },
    cut: { label: 'Cut', context: 'tools', keys: ['Mod+x'], touch: 'Cut' },
    paste: { label: 'Paste', context: 'tools', keys: ['v', 'Mod+v'], touch: 'Paste' },
    upgrade: { label: 'Upgrade an area', context: 'tools', keys: ['y'], touch: 'Upgrade' },
    survey: { label: 'Survey an area', context: 'tools', keys: ['i'], touch: 'Survey' },
    ...SLOTS,

    research: { label: 'Proofs', context: 'books', keys: ['t'] },
    recipes: { label: 'Recipes', context: 'books', keys: ['e'] },
    contracts: { label: 'Contracts', context: 'books', keys: ['Shift+t'] },
    planner: { label: 'Planner', context: 'books', keys: ['k'] },
    laws: { label: 'Laws', context: 'books', keys: ['l'] },
    charts: { label: 'Charts', context: 'books', keys: ['p'] },
    blueprints: { label: 'Blueprints', context: 'books', keys: ['b'] },
    alerts: { label: 'Alerts', context: 'books', keys: ['n'] },
    chronicle: { label: 'Chronicle', context: 'books', keys: ['j'] },
  },
});

export type ActionId = Parameters<typeof controls.isHeld>[0];

/** A button's name with the player's key for it, if this device has one. Use it with `useHints`. */
export function withKey(name: string, action: ActionId): string {
  const [key] = controls.nameFirstBindings([action]);
  return key ? `${name} (${key})` : name;
}
