import '@fontsource/caprasimo/latin-400.css';
import '@fontsource/nunito/latin-600.css';
import '@fontsource/nunito/latin-800.css';
import '@fontsource/special-elite/latin-400.css';
import './theme.css';
import { mountGame } from '../../../shell/page/mount';
import { simulation } from '../sim/simulation';
import { text } from '../text/text';
import { PlayScreen } from './PlayScreen';
import { TitleScreen } from './title/TitleScreen';

// Labels are painted onto textures once, so their fonts must be here first. Any font will do if not.
await Promise.allSettled(
  ['1em Caprasimo', '800 1em Nunito'].map((font) => document.fonts.load(font)),
);

mountGame({
  simulation,
  text,
  title: 'TOASTSIM',
  needsWebGL: true,
  controls: [
    { action: 'Move your hand', keys: 'Mouse, arrow keys or W A S D', touch: 'Drag' },
    { action: 'Press, hold, grip', keys: 'Left button or Space', touch: 'Touch' },
    { action: 'Knife angle, dial, pressure', keys: 'Wheel, or Q and E', touch: 'The slider' },
    { action: 'Next step, or serve', keys: 'Enter', touch: 'The big button' },
    { action: 'Go to a step', keys: '1 to 9', touch: 'Its tab' },
    { action: 'The other ticket', keys: 'T', touch: 'Its stub' },
    { action: 'Start the order again', keys: 'R', touch: 'The round arrow' },
  ],
  TitleScreen,
  PlayScreen,
  savesOn: ({ type }) => type === 'opened' || type === 'served' || type === 'moved',
  loadHarness: async () => (await import('../harness/harness')).harness,
});
