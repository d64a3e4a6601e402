import { expect, it } from 'vitest';
import { explainServiceMark } from './service-mark';

it('gives a stranger no capital in the middle of a sentence, where “A” would read as a grade', () => {
  for (let note = 0; note < 40; note++) {
    const inspected = { dish: 'buttered-toast', note, verdict: { mark: 0.79 } };
    expect(explainServiceMark({ inspected, marks: [0.79], walkouts: 0 })).toMatch(
      /^The plate that he took, [a-z].+’s, got 79\./,
    );
  }
});
