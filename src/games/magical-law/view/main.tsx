import '@fontsource/alegreya/latin-400-italic.css';
import '@fontsource/alegreya/latin-400.css';
import '@fontsource/alegreya/latin-700.css';
import '@fontsource/uncial-antiqua/latin-400.css';
import { mountGame } from '../../../shell/page/mount';
import type { GameEvent } from '../sim/commands';
import { simulation } from '../sim/simulation';
import { text } from '../text/text';
import './theme.css';
import { PlayScreen } from './play/PlayScreen';
import { TitleScreen } from './title/TitleScreen';
import { controls } from './input/controls';
import { openRecords } from './play/records';
import { challenges, playDaily } from './portal/challenges';

const KEY_EVENTS: readonly GameEvent['type'][] = [
  'researched',
  'segment',
  'victory',
  'contractFilled',
  'commission',
  'scenarioOver',
];

openRecords();

mountGame({
  simulation,
  text,
  title: 'Magical Law',
  controls,
  settings: ['lookSensitivity', 'handSensitivity'],
  needsWebGL: true,
  TitleScreen,
  PlayScreen,
  challenges,
  playDaily,
  savesOn: ({ type }) => KEY_EVENTS.includes(type),
  loadHarness: async () => (await import('../harness/harness')).harness,
});
