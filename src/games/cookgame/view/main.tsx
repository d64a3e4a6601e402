import { mountGame } from '../../../shell/page/mount';
import { simulation } from '../sim/simulation';
import type { Event } from '../sim/state/events';
import { text } from '../text/text';
import { controls } from './controls';
import { challenges, playDaily } from './daily';
import { PlayScreen } from './PlayScreen';
import { TITLE } from './title/name';
import { TitleScreen } from './title/TitleScreen';
import '@fontsource/lilita-one/latin-400.css';
import '@fontsource/nunito/latin-600.css';
import '@fontsource/nunito/latin-800.css';
import './theme.css';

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
  'favourDone',
  'curioFound',
  'judged',
  'launched',
  'crateDelivered',
  'crateLost',
  'townClosed',
]);

mountGame({
  simulation,
  text,
  title: TITLE,
  controls,
  settings: ['gameSpeed', 'lookSensitivity', 'invertLook'],
  needsWebGL: true,
  challenges,
  playDaily,
  TitleScreen,
  PlayScreen,
  savesOn: (event) => KEY_EVENTS.has(event.type),
  loadHarness: async () => (await import('../harness/harness')).harness,
});
