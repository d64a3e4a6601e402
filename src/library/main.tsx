import '@fontsource/fraunces/latin-900.css';
import '@fontsource/special-elite/latin-400.css';
import { createRoot } from 'react-dom/client';
import { navigateByGamepad } from '../shell/input/navigate-by-gamepad';
import { updateWhenIdle } from '../shell/offline/offline';
import { applyAppearance } from '../shell/settings/appearance';
import { checkPersistence } from '../shell/storage/persistence';
import '../shell/ui/theme.css';
import { Board } from './Board';

applyAppearance();
navigateByGamepad();
createRoot(document.querySelector('#root')!).render(<Board />);
void updateWhenIdle();
void checkPersistence();
