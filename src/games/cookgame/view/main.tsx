import type { Control } from '../../../shell/page/definition';
import { mountGame } from '../../../shell/page/mount';
import { simulation } from '../sim/simulation';
import type { Event } from '../sim/state/events';
import { text } from '../text/text';
import { PAGES } from './panels/pages';
import { PlayScreen } from './PlayScreen';
import { TITLE } from './title/name';
import { TitleScreen } from './title/TitleScreen';
import '@fontsource/lilita-one/latin-400.css';
import '@fontsource/nunito/latin-600.css';
import '@fontsource/nunito/latin-800.css';
import './theme.css';

const CONTROLS: readonly Control[] = [
  { action: 'Walk', keys: 'W A S D', touch: 'The stick' },
  { action: 'Run', keys: 'Shift', touch: 'Push the stick all the way' },
  { action: 'Look', keys: 'Click and move the mouse, drag, or ← →', touch: 'Drag' },
  { action: 'Zoom', keys: 'Wheel' },
  { action: 'Use, talk, hide, or close a panel', keys: 'E', touch: 'Tap the prompt' },
  { action: 'Hop', keys: 'Space', touch: 'Tap the arrow' },
  { action: 'Bicycle', keys: 'B', touch: 'Tap Ride' },
  { action: 'Do the garden rounds', keys: 'F', touch: 'Tap Do the rounds' },
  { action: 'Ditch the bag in a chase', keys: 'X', touch: 'Tap Ditch the bag' },
  { action: 'Heat the cooker', keys: 'Hold Space or the mouse', touch: 'Touch and hold' },
  ...PAGES.all.map(({ name, letter }) => ({ action: name, keys: letter, touch: `Tap ${name}` })),
];

const KEY_EVENTS = new Set<Event['type']>([
  'bought',
  'mixed',
  'packed',
  'sold',
  'sampled',
  'cooked',
  'acquired',
  'gnomeRescued',
  'rankUp',
  'slept',
  'busted',
  'raided',
  'dilemmaSettled',
]);

mountGame({
  simulation,
  text,
  title: TITLE,
  controls: CONTROLS,
  needsWebGL: true,
  TitleScreen,
  PlayScreen,
  savesOn: (event) => KEY_EVENTS.has(event.type),
  loadHarness: async () => (await import('../harness/harness')).harness,
});
