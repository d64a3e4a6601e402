import { mountGame } from '../../../shell/page/mount';
import { simulation } from '../sim/simulation';
import { text } from '../text/text';
import { controls } from './controls';
import { PlayScreen } from './PlayScreen';
import { gatherSlots } from './record/gather-slots';
import { challenges, offerAchievements } from './record/records';
import { visitFromTitle } from './record/title-routes';
import { TitleScreen } from './title/TitleScreen';
import '@fontsource/caprasimo/latin-400.css';
import '@fontsource/nunito/latin-600.css';
import '@fontsource/nunito/latin-800.css';
import '@fontsource/special-elite/latin-400.css';
import './theme.css';

// Labels are painted onto textures once, so their fonts must be here first. Any font will do if not.
await Promise.allSettled(
  ['1em Caprasimo', '800 1em Nunito'].map((font) => document.fonts.load(font)),
);

offerAchievements();

mountGame({
  simulation,
  text,
  title: 'TOASTSIM',
  needsWebGL: true,
  controls,
  settings: ['gameSpeed', 'handSensitivity'],
  afterLoad: gatherSlots,
  challenges,
  playDaily: (launcher, date) => visitFromTitle(launcher, { mode: 'daily', date }),
  TitleScreen,
  PlayScreen,
  savesOn: ({ type }) => ['opened', 'began', 'served', 'moved', 'judged', 'bought'].includes(type),
  loadHarness: async () => (await import('../harness/harness')).harness,
});
