import type { ReactNode } from 'react';
import { BASES } from '../../content/products/bases';
import { Goo } from './Goo';
import { circle, star, Strokes, type Stroke } from './Strokes';

const WHITE = '#fffdf8';
const STEEL = '#c3cbe0';
const WOOD = '#dba273';
const RED = '#f0616d';
const GOLD = '#ffc233';
const JAR = 'M20 18h24q6 4 6 12v22q0 6-6 6h-24q-6 0-6-6v-22q0-8 6-12z';
const LID = 'M18 9h28v9h-28z';
const BOX = 'M10 26h44v30h-44z';

/** Additives, starters and stations, on a canvas of 64 by 64. */
// prettier-ignore
const DRAWINGS: Record<string, readonly Stroke[]> = {
  'canned-laughter': [['M14 16v36q18 10 36 0v-36z', '#ffb84d'], [circle(32, 16, 18, 6), STEEL], ['M22 37h20q-2 12-10 12t-10-12z', '#a8324f'], ['M21 31q3-4 6 0M37 31q3-4 6 0']],
  'spare-boing': [['M20 52l24-6l-24-6l24-6l-24-6l24-6l-12-4'], ['M14 52h36v7h-36z', '#ff8a7a'], [circle(32, 13, 12, 8), '#ff8a7a'], ['M8 22l-3-4M56 22l3-4']],
  'duck-essence': [['M8 32q10 8 22 2h18q10 22-16 22q-24 0-24-24z', '#ffe066'], [circle(40, 22, 13), '#ffe066'], ['M51 21l10 3l-10 5z', '#ff9f40'], ['M43 19v1M22 43q8 7 16 0']],
  'heirloom-fluff': [['M14 46q-10-8 0-16q-2-14 12-13q8-10 16 0q14 0 10 14q8 10-2 16q-4 12-16 7q-14 6-20-8z', '#e3b88f'], ['M22 32q4-6 9-2M34 42q6 2 8-4'], ['M44 46l14 4l-3 10l-13-5z', WHITE]],
  'bottled-apology': [['M27 12h10v12q10 4 10 14v16q0 5-5 5h-20q-5 0-5-5v-16q0-10 10-14z', '#9fd8cb'], ['M26 4h12v8h-12z', WOOD], ['M32 51q-13-9-7-14q4-2 7 2q3-4 7-2q6 5-7 14z', '#ff9aa8']],
  'bubble-pips': [[circle(26, 38, 19), '#bfe7ff'], [circle(48, 18, 10), '#dff4ff'], [circle(52, 50, 6), '#dff4ff'], [circle(23, 41, 2, 3), WOOD], [circle(32, 36, 2, 3), WOOD]],
  'leftover-tuesday': [['M12 14h40v30l-12 13h-28z', WHITE], ['M12 14h40v11h-40z', '#8aa6c1'], ['M22 8v10M42 8v10M23 33h16M31 33v16M52 44h-12v13']],
  'grated-mirrorball': [[circle(30, 32, 21), '#ffc6ee'], ['M10 26h40M11 39h38M30 11q-16 21 0 42q16-21 0-42M30 11v-7'], [star(53, 51, 9), GOLD]],
  'last-word': [['M14 10h36q8 0 8 8v18q0 8-8 8h-20l-14 13v-13q-10 0-10-8v-18q0-8 8-8z', '#d9b8ea'], ['M16 21h12l-12 13h12'], [circle(42, 32, 3), WHITE]],
  'pickled-echo': [[JAR, '#c8e693'], [LID, GOLD], ['M23 34q3 4 0 8M30 30q6 8 0 16M37 27q9 11 0 23']],
  'roundabout-jam': [[JAR, '#f7a8d0'], [LID, RED], [circle(32, 39, 11), WHITE], ['M27 41a5.5 5.5 0 1 0 3-7l3-2']],
  'dragon-sigh': [['M27 22h10v8q14 4 14 16q0 13-19 13t-19-13q0-12 14-16z', '#ffc48a'], ['M32 54q-12-4-4-14q2 4 4-4q12 14 0 18z', '#ff6b3d'], ['M30 16q-6-5 1-7t2-6']],
  'hold-music': [['M8 40q0-14 24-14t24 14v10h-14v-10q-10-3-20 0v10h-14z', '#e3d5b8'], ['M29 17v-12l12-2v11'], [circle(26, 17, 3), RED], [circle(38, 15, 3), RED]],
  'cloud-trimmings': [['M16 40a10 10 0 0 1 0-20a15 15 0 0 1 29-2a11 11 0 0 1 3 22z', '#d5dcff'], ['M24 52l26-14M24 44l26 12'], [circle(20, 54, 4), RED], [circle(20, 43, 4), RED]],
  'butler-dust': [['M10 46a22 24 0 0 1 44 0z', '#ecc878'], ['M5 46h54v6h-54z', STEEL], [circle(32, 18, 4), STEEL], ['M32 36l-9-4v8zM32 36l9-4v8z', '#33244d']],
  'moon-crumbs': [['M34 6a25 25 0 1 0 20 36a19 19 0 0 1-20-36z', '#e2ff8a'], [circle(18, 34, 3)], [circle(48, 16, 3), '#e2ff8a'], [circle(55, 28, 2), '#e2ff8a']],
  'standing-ovation': [[JAR, '#ffd08a'], [LID, RED], ['M24 50v-14l5-6l2 12M40 50v-14l-5-6l-2 12', WHITE], ['M20 28l-2-3M44 28l2-3M32 26v-3']],
  'unicorn-receipt': [['M16 14h32v44l-5-4l-6 4l-5-4l-5 4l-6-4l-5 4z', WHITE], ['M27 16l5-14l5 14z', GOLD], ['M22 38a10 10 0 0 1 20 0z', '#ff7eb6'], ['M22 46h20']],
  'next-week': [['M8 34l44-14l4 14v18h-48z', '#9ff0dc'], ['M8 34h48M8 43h48'], ['M26 14h14l-5-5M40 14l-5 5']],
  'moss-button': [[circle(32, 38, 20), '#7ccf7a'], [circle(32, 38, 13)], ['M28 34v.5M36 34v.5M28 42v.5M36 42v.5'], ['M32 18q-2-14 14-13q0 12-14 13z', '#b8f55a']],
  'wobble-kit': [[BOX, WOOD], ['M18 26q0-18 14-18t14 18z', '#ff7eb6'], ['M18 42q4-6 7 0t7 0t7 0t7 0']],
  'turnip-wish': [['M32 60q-20-10-18-24q2-14 18-14t18 14q2 14-18 24z', '#c9bbff'], ['M32 22q-14-4-10-16q10 4 10 16q0-12 10-16q4 12-10 16z', '#7ccf7a'], [star(32, 39, 9), WHITE]],
  'boxed-rumble': [[BOX, '#f2b134'], ['M7 19h50v8h-50z', WOOD], ['M36 30l-11 13h7l-3 10l11-14h-7z', WHITE], ['M14 12l-3-5M32 11v-6M50 12l3-5']],
  mixer: [['M10 26h44q0 24-14 26h-16q-14-2-14-26z', '#ff9de2'], ['M18 52h28v7h-28z', '#6fdccf'], ['M14 26q6-12 14-6q10-10 22 6z', '#b8f55a'], ['M36 22l14-17']],
  packer: [['M14 26h36l3 32h-42z', '#ffdf7e'], ['M32 26q-20-22-16-4zM32 26q20-22 16-4z', RED], [star(32, 43, 9), WHITE]],
  plot: [['M14 40h36l-5 19h-26z', '#ff9a78'], ['M32 40v-16'], ['M32 30q-20 2-20-16q18-2 20 16zM32 24q0-18 20-17q0 17-20 17z', '#7ccf7a']],
  rack: [['M10 58v-48M54 58v-48M10 16h44'], ['M17 16h12v20q-6 8-12 0z', '#7ccf7a'], ['M35 16h12v26q-6 8-12 0z', '#b9a7ff']],
  cooker: [['M12 26h40v20q0 12-12 12h-16q-12 0-12-12z', '#ff8a7a'], ['M10 24q22-20 44 0z', STEEL], ['M12 34h-6M52 34h6M25 39v2M39 39v2M28 49q4-4 8 0']],
};

/** A picture of an additive, a starter, a plain tub or a kind of station, by its id. */
export function ItemArt({ id, size = 52 }: { id: string; size?: number }): ReactNode {
  if (BASES.find(id)) {
    return <Goo baseId={id} size={size} />;
  }
  return (
    <svg aria-hidden viewBox="0 0 64 64" width={size} height={size}>
      <Strokes of={DRAWINGS[id] ?? []} width={2.6} />
    </svg>
  );
}
