import { CylinderGeometry, type Object3D, type Texture } from 'three';
import { createRandom, nextFloat } from '../../../../../core/random';
import type { PieceId } from '../../../content/jobs/drawer/drawer';
import { fillAll, gloss, paint, satin, surface } from '../../graphics/materials';
import { group, lathe, mesh } from '../../graphics/shapes';

interface Jar {
  word: string;
  radius: number;
  height: number;
  mustard: string;
  lid: string;
  label: string;
  ink: string;
  seeds?: boolean;
  nozzle?: boolean;
}

const DIJON: Jar = {
  word: 'DIJON',
  radius: 0.27,
  height: 0.66,
  mustard: '#dcc474',
  lid: '#221e1c',
  label: '#221e1c',
  ink: '#f0d996',
};

const JARS: Partial<Record<PieceId, Jar>> = {
  english: {
    word: 'ENGLISH',
    radius: 0.23,
    height: 0.52,
    mustard: '#ffcb05',
    lid: '#c92a1b',
    label: '#c92a1b',
    ink: '#fff3b8',
  },
  dijon: DIJON,
  wholegrain: {
    word: 'GRAIN',
    radius: 0.34,
    height: 0.46,
    mustard: '#bd8f35',
    lid: '#b98a5a',
    label: '#fff6e0',
    ink: '#4a2a14',
    seeds: true,
  },
  american: {
    word: 'U.S.A.',
    radius: 0.22,
    height: 0.82,
    mustard: '#ffdd2b',
    lid: '#f2c200',
    label: '#24509e',
    ink: '#ffffff',
    nozzle: true,
  },
};

/** The word goes round three times, so that it can be read however the jar has rolled. */
const LABELS_ROUND = 3;

function paintSide({ word, mustard, label, ink, seeds }: Jar): Texture {
  const random = createRandom(word);
  return paint(512, 128, (pen) => {
    fillAll(pen, mustard);
    for (let seed = seeds ? 1400 : 0; seed > 0; seed--) {
      pen.fillStyle = seed % 2 ? '#4d2a10' : '#ecc96a';
      pen.fillRect(nextFloat(random) * 512, nextFloat(random) * 128, 4, 4);
    }
    pen.fillStyle = label;
    pen.fillRect(0, 40, 512, 52);
    Object.assign(pen, {
      fillStyle: ink,
      font: '800 34px Nunito, sans-serif',
      textAlign: 'center',
    });
    for (let turn = 0; turn <= LABELS_ROUND; turn++) {
      pen.fillText(word, (turn * 512) / LABELS_ROUND, 78, 150);
    }
  });
}

/** Upright, with its origin under its base. */
export function createMustardJar(id: PieceId): Object3D {
  const jar = JARS[id] ?? DIJON;
  const { radius, height, mustard, lid, nozzle } = jar;
  const side = height - 0.1;
  const neck = radius * (nozzle ? 0.6 : 0.85);
  const cap = nozzle
    ? lathe(
        [
          [neck, 0],
          [neck, 0.08],
          [0.06, 0.1],
          [0.025, 0.3],
          [0, 0.3],
        ],
        20,
      )
    : lathe(
        [
          [neck + 0.02, 0],
          [neck + 0.025, 0.1],
          [neck, 0.125],
          [0, 0.125],
        ],
        24,
      );
  return group(
    mesh(
      new CylinderGeometry(radius, radius, side, 24, 1, true),
      surface('gloss', { map: paintSide(jar) }),
      [0, 0.04 + side / 2, 0],
    ),
    mesh(
      lathe(
        [
          [0, 0],
          [radius - 0.04, 0],
          [radius, 0.04],
          [radius - 0.02, 0.06],
          [radius - 0.02, side],
          [radius, side + 0.04],
          [neck, height],
        ],
        24,
      ),
      gloss(mustard),
    ),
    mesh(cap, satin(lid), [0, height, 0]),
  );
}

/** A spoonful of it, for the side of the plate. */
export function createDollop(id: PieceId): Object3D {
  const swirl = lathe(
    [
      [0.24, 0],
      [0.23, 0.06],
      [0.15, 0.1],
      [0.14, 0.14],
      [0.05, 0.18],
      [0, 0.24],
    ],
    20,
  );
  return mesh(swirl, gloss((JARS[id] ?? DIJON).mustard));
}
