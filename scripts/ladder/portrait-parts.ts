import { create } from '@dicebear/open-peeps';

const GROUPS = ['head', 'face', 'facialHair', 'accessories'];
const COLOURS = { skin: '$skin', clothing: '$clothes', headContrast: '$hair' };

/** Open Peeps' drawings as SVG fragments, by "group-name", with a `$word` in place of each colour. */
export async function listPortraitParts(): Promise<Map<string, string>> {
  // The package exports only whole avatars, and a whole avatar needs every part.
  const components = await import(
    new URL('components/index.js', import.meta.resolve('@dicebear/open-peeps')).href
  );
  const parts = GROUPS.flatMap((group) =>
    Object.entries(components[group]).map(([name, draw]) => [
      `${group}-${name}`,
      draw({}, COLOURS),
    ]),
  );
  return new Map([['body', drawBody()], ...parts]);
}

function drawBody(): string {
  const prng = { pick: (choices) => choices?.[0], bool: () => false };
  const { body } = create({ prng, options: { skinColor: ['111111'], clothingColor: ['222222'] } });
  return body
    .replace('#111111', COLOURS.skin)
    .replace('#222222', COLOURS.clothing)
    .replace(/<g transform="[^"]*"><\/g>/g, '');
}
