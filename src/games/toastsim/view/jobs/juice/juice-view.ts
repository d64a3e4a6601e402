import { CylinderGeometry, SphereGeometry, type BufferGeometry, type Group } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { JUICER } from '../../../content/jobs/juice/juicer';
import type { JuiceWork } from '../../../sim/jobs/juice/juice';
import { cellAt } from '../../../sim/parts/field';
import { fixed } from '../../audio/voices';
import { BOARD_TOP, createBoard } from '../../graphics/crockery';
import { gloss, metal } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { at, bake, box, group, lathe, mesh, shadow, tube } from '../../graphics/shapes';
import { ease, tabletop, type JobView, type Scene, type SceneContext } from '../../render/scene';
import {
  createDome,
  createGarnish,
  createGlass,
  createHalf,
  createPip,
  JUICE_COLOUR,
  peel,
} from './fruit';

const STRAINER_HEIGHT = 1.3;
const GLASS_X = 1.2;
const { halfRadius } = JUICER;

function createReamer(): Group {
  const ribs = Array.from({ length: 8 }, (_, rib) =>
    at(
      mesh(
        new SphereGeometry(0.42, 12, 8, 0, Math.PI * 2, 0, Math.PI / 2).scale(0.9, 1, 0.16),
        gloss(PALETTE.china),
      ),
      [0, STRAINER_HEIGHT, 0],
      (rib * Math.PI) / 8,
    ),
  );
  const slots = Array.from({ length: 18 }, (_, slot) =>
    at(
      mesh(box(0.13, 0.012, 0.035, 0.005).translate(0.65, 0, 0), gloss(PALETTE.cocoa)),
      [0, STRAINER_HEIGHT + 0.005, 0],
      (slot * Math.PI) / 9,
    ),
  );
  const top = STRAINER_HEIGHT;
  return bake(
    shadow(1.5),
    mesh(
      lathe([
        [0.66, 0],
        [0.7, 0.08],
        [0.62, 0.2],
        [0.5, 0.7],
        [0.62, top - 0.2],
        [0.8, top - 0.08],
      ]),
      gloss(PALETTE.deepMint),
    ),
    mesh(
      lathe([
        [0.8, top - 0.08],
        [0.88, top + 0.12],
        [0.86, top + 0.15],
        [0.82, top + 0.12],
        [0.76, top],
        [0.5, top],
        [0, top],
      ]),
      metal(),
    ),
    mesh(
      tube(
        [
          [0.7, top - 0.06, 0],
          [1.05, top - 0.04, 0],
          [GLASS_X - 0.03, top - 0.14, 0],
        ],
        0.06,
      ),
      metal(),
    ),
    ...ribs,
    ...slots,
  );
}

/** The peel sinks wherever the pulp under it has gone, which shows where there is still juice. */
function dent(
  dome: BufferGeometry,
  round: BufferGeometry,
  work: DeepReadonly<JuiceWork>,
  twist: number,
): void {
  const [position, rest] = [dome.getAttribute('position'), round.getAttribute('position')];
  const [cos, sin] = [Math.cos(twist), Math.sin(twist)];
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [x, y] = [rest.getX(vertex), -rest.getZ(vertex)];
    const across = (value: number): number => 0.5 + value / (2.3 * halfRadius);
    const pulp =
      work.pulp[cellAt(work.pulp, across(x * cos - y * sin), across(x * sin + y * cos))]!;
    const crease =
      (1 - pulp) * 0.07 * Math.sin(Math.atan2(y, x) * 8) * (Math.hypot(x, y) / halfRadius);
    position.setXYZ(
      vertex,
      x * (1 + crease),
      rest.getY(vertex) * (0.72 + 0.28 * pulp + crease),
      -y * (1 + crease),
    );
  }
  position.needsUpdate = true;
  dome.computeVertexNormals();
}

function createJuicerScene(work: DeepReadonly<JuiceWork>, { particles }: SceneContext): Scene {
  const round = createDome(halfRadius);
  const orange = mesh(round.clone(), peel());
  const glass = createGlass();
  const stream = mesh(
    new CylinderGeometry(0.035, 0.02, STRAINER_HEIGHT - 0.25, 8),
    gloss(JUICE_COLOUR),
    [GLASS_X, STRAINER_HEIGHT / 2, 0],
  );
  const waiting = Array.from({ length: work.halves - 1 }, (_, half) =>
    at(createHalf(halfRadius * 0.9), [-1.75, BOARD_TOP, 0.3 - half * 1.05]),
  );
  const caught = group();
  let flow = 0;
  let drop = 0;
  return {
    scenery: group(
      at(createBoard(1.5, 2.3), [-1.8, 0, -0.1], 0.08),
      mesh(new SphereGeometry(0.5, 24, 16), peel(), [2.5, 0.5, 0.4]),
      at(shadow(0.9), [2.5, 0, 0.4]),
    ),
    root: group(
      createReamer(),
      at(glass.root, [GLASS_X, 0, 0]),
      at(caught, [0, STRAINER_HEIGHT + 0.03, 0]),
      ...waiting,
      orange,
      stream,
    ),
    plane: tabletop(STRAINER_HEIGHT + 0.3),
    steering: { orbit: 1.25 * halfRadius },
    handHome: { x: halfRadius, y: 0 },
    shot: {
      target: [0, 1, 0],
      width: 3.4,
      height: 2.7,
      pitch: 46,
      portrait: { target: [0.35, 1, 0], width: 2.8 },
    },

    draw({ hand, seconds }) {
      drop = ease(drop, 0, 9, seconds);
      flow = ease(flow, 0, 3, seconds);
      orange.visible = work.halvesDone < work.halves;
      orange.position.y = STRAINER_HEIGHT + 0.16 + drop - (hand.down ? 0.06 + 0.12 * hand.tilt : 0);
      orange.rotation.y = ease(orange.rotation.y, work.twist, 25, seconds);
      dent(orange.geometry, round, work, orange.rotation.y);
      stream.visible = flow > 0.1;
      stream.scale.set(flow, 1, flow);
      glass.fillTo(work.juice, work.pipsInGlass);
      waiting.forEach((half, index) => (half.visible = index < work.halves - 1 - work.halvesDone));
      for (let pip = caught.children.length; pip < work.pipsCaught; pip++) {
        caught.add(
          createPip()
            .rotateY(pip * 2.4)
            .translateZ(0.68),
        );
      }
    },
    cue({ name, amount = 0, x = 0, y = 0 }) {
      flow = Math.max(
        flow,
        Math.min(1.4, name === 'squeeze' || name === 'squirt' ? amount * 120 : 0),
      );
      drop = name === 'next-half' ? 1 : drop;
      if (name === 'squirt') {
        particles.throw({
          at: [x * 0.7, STRAINER_HEIGHT + 0.2, -y * 0.7],
          colour: JUICE_COLOUR,
          count: 4,
          size: 0.035,
          velocity: [x * 5, 3, -y * 5],
        });
      }
    },
  };
}

export const juiceView: JobView<JuiceWork> = {
  scenes: { juicer: createJuicerScene },
  plate(work) {
    const glass = createGlass();
    glass.fillTo(work.juice, work.pipsInGlass);
    return glass.root.add(createGarnish());
  },
  sounds: {
    squeeze: {
      voices: (drawn) => [
        {
          wave: 'noise',
          hertz: 500 + Math.random() * 900,
          resonance: 7,
          seconds: 0.07,
          gain: Math.min(0.4, 0.06 + drawn * 25),
        },
      ],
    },
    squirt: {
      voices: () => [{ wave: 'noise', hertz: 3000, toHertz: 6000, seconds: 0.1, gain: 0.14 }],
      caption: 'Juice squirts out: too fast, or too hard',
    },
    'pip-caught': fixed({ wave: 'sine', hertz: 2600, seconds: 0.05, gain: 0.08 }),
    'pip-in-glass': {
      voices: () => [{ wave: 'sine', hertz: 500, toHertz: 1300, seconds: 0.1, gain: 0.25 }],
      caption: 'A pip plops into the glass',
    },
    'next-half': fixed({ wave: 'sine', hertz: 220, toHertz: 110, seconds: 0.14, gain: 0.3 }),
  },
};
