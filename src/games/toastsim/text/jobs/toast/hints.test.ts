import { expect, it } from 'vitest';
import { DARKNESS } from '../../../content/jobs/toast/toaster';
import { smellOf } from '../../../sim/jobs/toast/toaster';
import { toasterHint } from './hints';

it.each(Object.entries(DARKNESS))(
  'says “That is the smell” of %s toast only when the nose says so too',
  (darkness, { smell }) => {
    const hintAt = (aroma) => toasterHint({ stage: 'toasting', darkness, toaster: { aroma } }).text;
    const smelt = Array.from({ length: 1000 }, (_, step) => step / 1000)
      .filter((aroma) => hintAt(aroma).startsWith('That is the smell'))
      .map((aroma) => smellOf(aroma).name);
    expect(new Set(smelt)).toEqual(new Set([smell]));
  },
);
