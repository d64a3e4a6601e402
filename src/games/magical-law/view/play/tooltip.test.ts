import { expect, it } from 'vitest';
import { topClearOf } from './tooltip';

const TUTOR = { x: 300, width: 330, height: 60 };
const TOOLTIP = { x: 250, width: 200, height: 24 };

it.each([
  ['stays put when it is clear of the tutor’s note', 300, 100, 100],
  ['rises above a note that would hide it', 150, 170, 120],
  ['drops below a note at the top of the screen', 10, 20, 76],
])('the tooltip %s', (_, tutorTop, wantedTop, top) => {
  expect(topClearOf({ ...TUTOR, y: tutorTop }, { ...TOOLTIP, y: wantedTop })).toBe(top);
});
