import '@fontsource/ibm-plex-mono/latin-400.css';
import '@fontsource/ibm-plex-mono/latin-600.css';
import { mountGame } from '../../../../shell/page/mount';
import { draftSimulation } from './draft/draft';
import { draftText } from './draft/text';
import './page/theme.css';
import { Welcome } from './page/Welcome';
import { Workshop } from './page/Workshop';

mountGame({
  simulation: draftSimulation,
  text: draftText,
  title: 'The Workshop',
  controls: [
    { action: 'Play the card under the cursor', keys: 'Ctrl+Enter', touch: 'Play it' },
    { action: 'List what can be typed here', keys: 'Ctrl+Space' },
    { action: 'Next blank in what was added', keys: 'Tab' },
    { action: 'Indent, or outdent', keys: 'Ctrl+], Ctrl+[' },
    { action: 'Find and replace', keys: 'Ctrl+F' },
    { action: 'Undo', keys: 'Ctrl+Z', touch: 'The arrow above the page' },
    { action: 'Next problem', keys: 'F8', touch: 'Tap it in the list' },
  ],
  needsWebGL: false,
  libraryHref: '../../',
  TitleScreen: Welcome,
  PlayScreen: Workshop,
  savesOn: () => true,
});
