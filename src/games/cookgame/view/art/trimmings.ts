import { circle, star, type Stroke } from './Strokes';

const WHITE = '#fffdf8';
const INK = '#33244d';
const GOLD = '#ffc233';
const RED = '#f0616d';
const WATER = '#a9e0ff';

/**
 * What each effect adds to a product, on a canvas of 200 by 200. The body runs from 45 to 155
 * across and from 66 to 172 down, with eyes at a height of 112.
 */
// prettier-ignore
export const TRIMMINGS: Record<string, readonly Stroke[]> = {
  giggly: [['M82 131h36q-2 22-18 22t-18-22z', '#a8324f'], ['M90 148q10-9 20 0q-10 9-20 0z', '#ff9aa8'], ['M62 112q-12 4-9 11q8 2 9-11zM138 112q12 4 9 11q-8 2-9-11z', WATER]],
  bouncy: [['M78 172l-12 5l22 4l-22 5l20 4M122 172l12 5l-22 4l22 5l-20 4'], ['M60 190h30v6h-30zM110 190h30v6h-30z', RED]],
  squeaky: [['M86 127q14-13 28 0q-14 12-28 0z', '#ff9f40'], ['M87 127h26']],
  fuzzy: [['M52 96l-15-5l9 13l-14 5l14 6M148 96l15-5l-9 13l14 5l-14 6', '#e8c39e'], ['M68 74l-8-22l22 14zM132 74l8-22l-22 14z', '#e8c39e']],
  polite: [['M100 164l-20-9v18zM100 164l20-9v18z', '#35bdb5'], [circle(100, 164, 4), WHITE]],
  bubbly: [[circle(168, 84, 11), '#dff4ff'], [circle(180, 58, 7), '#dff4ff'], [circle(165, 42, 4), '#dff4ff']],
  soggy: [['M14 44a10 10 0 0 1 4-19a15 15 0 0 1 28-3a11 11 0 0 1 3 22z', '#b8c6dc'], ['M20 52l-3 9M33 54l-3 9M46 52l-3 9']],
  smug: [['M67 110a13 13 0 0 1 26 0zM107 110a13 13 0 0 1 26 0z', '#c9a0dc'], ['M108 90q12-9 24 0']],
  hiccupy: [['M160 128l8-6l3-10l7 7l11-2l-4 10l6 9l-11 1l-6 9l-4-10z', '#d9f0a8'], ['M175 122v7M175 134v.5']],
  dizzy: [['M70 56a30 8 0 1 0 40-9'], [star(68, 50, 8), GOLD], [star(128, 58, 7), '#f7a8d0']],
  toasty: [['M48 146q52 20 104 0v11q-52 20-104 0z', '#f2994a'], ['M128 158l4 26h14l-4-30z', '#f2994a']],
  beige: [['M58 138h22v14h-22z', '#eadfc6'], ['M63 143h12M63 148h8']],
  sparkly: [[star(34, 78, 13), '#ffd6f4'], [star(166, 104, 10), WHITE], [star(146, 56, 9), GOLD]],
  floaty: [['M46 126q-34-4-38-32q14 6 20 4q8 12 20 12zM154 126q34-4 38-32q-14 6-20 4q-8 12-20 12z', WHITE]],
  operatic: [['M58 84q-24-6-20-34q8 16 28 20zM142 84q24-6 20-34q-8 16-28 20z', '#fff1d6'], [circle(100, 141, 9, 12), '#a8324f']],
  glowing: [['M128 72q6-26 22-34'], [circle(153, 32, 10), '#e2ff8a'], ['M153 14v-6M169 22l5-4M171 38l6 2']],
  lanky: [['M46 140q-26 6-24 44M154 140q26 6 24 44'], [circle(22, 187, 6), WHITE], [circle(178, 187, 6), WHITE]],
  pocket: [['M116 142h26v16l-13 7l-13-7z', '#7fdbda'], ['M121 148h16']],
  brainy: [['M76 72q-12-18 6-24q6-14 18-6q12-8 18 6q18 6 6 24q-24-8-48 0z', '#ffb3d1'], ['M100 43v22M86 56q6 0 6 6M114 56q-6 0-6 6']],
  magnetic: [['M8 140v16a16 16 0 0 0 32 0v-16h-10v16a6 6 0 0 1-12 0v-16z', RED], ['M8 132h10v8h-10zM30 132h10v8h-10z', WHITE]],
  disco: [['M80 94l5 11l13 1l-9 9l2 13l-11-6l-11 6l2-13l-9-9l13-1zM120 94l5 11l13 1l-9 9l2 13l-11-6l-11 6l2-13l-9-9l13-1z', '#e86bf099']],
  nautical: [['M72 72l-6-16q34-18 68 0l-6 16z', WHITE], ['M71 66h58v8h-58z', '#4aa3df']],
  frosted: [['M52 94q8-30 48-30t48 30q-6 10-12-2q-8 10-14-4q-10 10-20 0q-12 10-22-1q-6 14-14 3q-8 14-14 4z', '#eefaff'], [circle(100, 58, 7), RED]],
  dapper: [['M100 128q-10-8-20 2q-6 2-10-2q6 16 30 5q24 11 30-5q-4 4-10 2q-10-10-20-2z', INK], [circle(120, 112, 17)], ['M137 114q6 16 2 30']],
  cosmic: [['M46 132q-44 22-26 28q40 8 134-26q44-22 26-26q-10-2-26 2'], [circle(24, 108, 9), '#d9d2ff']],
  regal: [['M78 68l-6-32l16 13l12-20l12 20l16-13l-6 32z', GOLD], [circle(100, 56, 4), RED]],
  prophetic: [['M86 88q14-15 28 0q-14 15-28 0z', WHITE], [circle(100, 88, 4), '#4fd6b8']],
  volcanic: [['M50 88q-20-18-6-38q2 10 9 10q-2-14 10-24q0 14 9 22q4 10-2 16z', '#ff6b3d'], ['M56 80q-6-10 4-18q8 10 2 16z', GOLD]],
  rainbow: [['M20 70a82 72 0 0 1 160 0h-8a74 64 0 0 0-144 0z', RED], ['M28 70a74 64 0 0 1 144 0h-8a66 56 0 0 0-128 0z', GOLD], ['M36 70a66 56 0 0 1 128 0h-8a58 48 0 0 0-112 0z', '#6fdccf']],
  backwards: [['M176 160v18l-12-9zM190 160v18l-12-9z', '#62c2f0']],
  thunderous: [['M186 6l-22 24h11l-8 22l26-29h-12z', '#ffd93d']],
  legendary: [[circle(100, 24, 28, 7), '#ffe9a8'], ['M62 172l-8 20l10-3l6 8l6-25z', RED], [circle(70, 166, 10), GOLD]],
};
