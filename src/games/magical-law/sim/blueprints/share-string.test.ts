import { gzipSync, strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { mutateBytes, mutateValue } from '../../../../../tests/mutations';
import { encodeArray } from '../../../../core/arrays';
import { InputError } from '../../../../core/errors';
import { hashData } from '../../../../core/hash';
import { createRandom } from '../../../../core/random';
import { EXAMPLES } from '../../content/examples';
import { Workbench } from '../../harness/workbench';
import { moved } from './blueprint';
import { readShareString } from './share-string';

const WRITTEN =
  'ML1:H4sIAAAAAAAAA22NPQ6AIBSD79KZQVdGr2Ec/CHmBQQDz0RCuLsgiZNLk7Zf2gQ7HwoSg6dVBwiYObqLIccEjmetFmW4FDdkJxBf3cirlcnZ4rL4SE3GNrL/IwWCYia7B8iEklPbr9fIecoPBNlYcY4AAAA=:d391c6ab';

const BRICKS = {
  name: 'Bricks',
  layout: [
    { type: 'belt', x: 0, y: 0, direction: 0 },
    { type: 'kiln', x: 1, y: 0, direction: 0, settings: { recipe: 'brick' } },
  ],
};

/** Any bytes at all, under a correct checksum. */
function sealed(bytes: Uint8Array) {
  const payload = encodeArray(gzipSync(bytes, { level: 1 }));
  return `ML1:${payload}:${hashData(payload).slice(0, 8)}`;
}

const sealedJson = (data) => sealed(strToU8(JSON.stringify(data)));
const withOnly = (placement) =>
  sealedJson({ name: '', layout: [{ x: 0, y: 0, direction: 0, ...placement }] });

describe('a share string', () => {
  it.each([
    ['as it was written', WRITTEN],
    ['in quotes', `“${WRITTEN}”`],
    ['in a code fence', `\`\`\`\n${WRITTEN}\n\`\`\``],
    ['wrapped by a mail program', WRITTEN.replace(/.{40}/g, '$&\r\n')],
    ['quoted in a reply', WRITTEN.replace(/.{1,40}/g, '> $&\n')],
    ['in a sentence', `Not HTML5: try ${WRITTEN}. Note: it needs stone.`],
    ['after a byte order mark', `\ufeff${WRITTEN}\n`],
  ])('is read %s', (_name, text) => {
    expect(readShareString(text)).toEqual(BRICKS);
  });

  it.each([
    ['empty', ' \n', 'is empty'],
    ['something else', 'Dear all', 'not a Magical Law blueprint'],
    ['cut short', WRITTEN.slice(0, 60), 'cut short'],
    ['pasted twice', WRITTEN + WRITTEN, 'more than one'],
    ['from a newer game', WRITTEN.replace('ML1', 'ML2'), 'version 2'],
    ['changed by a letter', WRITTEN.replace('H4sI', 'H4sJ'), 'checksum'],
    ['not JSON', sealed(strToU8('<html>')), 'does not hold JSON'],
    ['of an unknown building', withOnly({ type: 'castle' }), 'no building called "castle"'],
    ['of a landmark', withOnly({ type: 'keep' }), 'can’t be built'],
    ['of nothing', sealedJson({ name: '', layout: [] }), 'layout'],
  ])('is refused when it is %s', (_name, text, cause) => {
    expect(() => readShareString(text)).toThrow(cause);
  });

  it('is refused when it would unpack to more than any blueprint holds', () => {
    expect(() => readShareString(sealed(new Uint8Array(65 * 1024 * 1024)))).toThrow(/MiB/);
  });

  it('is either refused or fit to build, whatever is done to it', () => {
    const random = createRandom('share strings');
    const bench = new Workbench();
    const damaged = Array.from({ length: 300 }, (_, round) => {
      const blueprint = structuredClone({ name: 'Sigils', layout: EXAMPLES.kingdom.placements });
      mutateValue(blueprint, random);
      return round % 2 === 0
        ? sealedJson(blueprint)
        : new TextDecoder().decode(mutateBytes(WRITTEN, random));
    });
    const outcomes = damaged.map((text) => {
      try {
        bench.runner.send({
          type: 'build',
          placements: moved(readShareString(text).layout, 110, 110),
        });
        return 'read';
      } catch (error) {
        return error instanceof InputError ? 'refused' : error;
      }
    });
    expect(new Set(outcomes)).toEqual(new Set(['read', 'refused']));
  });
});
