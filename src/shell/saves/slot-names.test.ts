import { expect, it } from 'vitest';
import { nameAfterFile } from './slot-names';

it.each([
  ['ladder-second-try.save.json', 'Second try'],
  ['ladder-second-try.save (2).json', 'Second try'],
  ['My_career.JSON.gz', 'My career'],
  ['ladder.save.json', 'Imported'],
])('names a slot after the file %s', (file, name) => {
  expect(nameAfterFile(file, 'ladder')).toBe(name);
});
