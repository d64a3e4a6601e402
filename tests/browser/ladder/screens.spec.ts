import { describeScreens } from '../screens';
import { openAnswers, startSeed } from './player';

const button = (page, name) => page.getByRole('button', { name });
const goal = (page) => page.getByText(/^Next: /);

describeScreens('ladder', [
  { name: 'title', reach: async () => {}, shows: (page) => [button(page, 'start a new game')] },
  {
    name: 'first card',
    reach: (page) => startSeed(page, 'screens', { player: 'W'.repeat(40) }),
    shows: (page) => [page.getByText('Pick an answer.'), goal(page), openAnswers(page).first()],
  },
  {
    name: 'outcome',
    reach: (page) => page.keyboard.press('Digit1'),
    shows: (page) => [button(page, 'Continue'), goal(page)],
  },
  {
    name: 'retrospective',
    reach: (page) => page.keyboard.press('KeyR'),
    shows: (page) => [page.getByText('W'.repeat(40), { exact: true }), button(page, 'Not yet')],
  },
]);
