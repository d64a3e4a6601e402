import type { Hat } from '../../content/vocabulary';

/** Hats of our own, in the coordinates and line of Open Peeps. */

const OUTLINE = 'stroke="#000" stroke-width="11" stroke-linejoin="round" stroke-linecap="round"';

function shape(fill: string, path: string): string {
  return `<path fill="${fill}" ${OUTLINE} d="${path}"/>`;
}

export const HAT_DRAWINGS: Record<Hat, string> = {
  cowboy:
    shape(
      '#9a6636',
      'M248 232C250 160 266 84 306 66c30-12 52 16 88 14s58-30 88-16c38 20 52 96 56 162Z',
    ) +
    shape('#42291a', 'M251 196q142 30 284-6l4 46q-146 34-291 2Z') +
    shape(
      '#ae7842',
      'M112 178c44 46 130 58 282 56s240-22 282-68c14 76-90 122-280 124S104 254 112 178Z',
    ) +
    shape('none', 'M392 84q-10 30 2 62'),
  bowler:
    shape('#3b3a40', 'M240 240C232 130 298 72 390 70s158 56 152 164Z') +
    shape('#8c2f27', 'M241 200q150 22 301-6v44q-150 30-302 4Z') +
    shape('#3b3a40', 'M190 226c56 20 344 18 404-8 10 40-66 62-202 64s-210-18-202-56Z') +
    '<path d="M292 150q16-36 56-46" stroke="#77767e" stroke-width="12" stroke-linecap="round"/>',
  straw:
    shape('#efd083', 'M118 258c0-42 120-62 274-64s274 14 274 54-130 44-274 46-274 6-274-36Z') +
    shape('#f5dd9c', 'M252 232C250 140 296 96 392 94s142 42 142 132q-140 36-282 6Z') +
    shape('$clothes', 'M255 190q138 30 276-6l3 44q-140 36-282 6Z') +
    '<path d="m170 256 34-10m380-8 34 8M330 136l26-8m60-2 26 6" stroke="#a9842f" stroke-width="8" stroke-linecap="round"/>',
  cap:
    shape('$clothes', 'M222 276C206 160 286 100 384 100s160 52 160 150Z') +
    shape('none', 'M384 100q-52 56-46 160') +
    shape('#fff', 'M338 262c70-34 220-44 312 8-24 30-76 22-130 14s-120-10-182-22Z') +
    shape('#fff', 'M364 100a20 14 0 0 1 40 0Z'),
};

/** Hair above this line would stick out through the hat. */
export const HAT_LINE = 250;
