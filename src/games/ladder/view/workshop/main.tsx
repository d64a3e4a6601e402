import '@fontsource/ibm-plex-mono/latin-400.css';
import '@fontsource/ibm-plex-mono/latin-600.css';
import { mountGame } from '../../../../shell/page/mount';
import { sweepMedia } from '../media/sweep';
import { controls } from './controls';
import { draftSimulation } from './draft/draft';
import { draftText } from './draft/text';
import './page/theme.css';
import { Welcome } from './page/Welcome';
import { Workshop } from './page/Workshop';

mountGame({
  simulation: draftSimulation,
  text: draftText,
  title: 'The Workshop',
  controls,
  needsWebGL: false,
  libraryHref: '../../',
  TitleScreen: Welcome,
  PlayScreen: Workshop,
  savesOn: () => true,
});

void sweepMedia();
