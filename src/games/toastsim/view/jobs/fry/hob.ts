import {
  CircleGeometry,
  MeshBasicMaterial,
  RingGeometry,
  type BufferGeometry,
  type Object3D,
} from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { HOB, KNOB, PAN_FOODS } from '../../../content/jobs/fry/pan';
import { settingRadians } from '../../../sim/jobs/fry/gestures';
import type { Pan } from '../../../sim/jobs/fry/pan';
import { createDwellRing } from '../../graphics/dwell-ring';
import { fillAll, gloss, metal, paint, satin, surface } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { at, bake, box, group, lathe, mesh, shadow } from '../../graphics/shapes';
import { ease, type FrameInfo } from '../../render/scene';
import { createSkillet, PAN_FLOOR } from './skillet';

const ENAMEL_HEIGHT = 0.1;
const FLAMES = 44;

/** The numbers stand this share of the way to the dial's edge. */
const NUMBERS_AT = 0.77;

function createDial(): Object3D {
  const map = paint(256, 256, (pen) => {
    fillAll(pen, PALETTE.china);
    Object.assign(pen, {
      font: '800 42px Nunito, sans-serif',
      textAlign: 'center',
      textBaseline: 'middle',
    });
    for (let setting = 1; setting <= KNOB.highest; setting++) {
      const radians = settingRadians(setting);
      pen.fillStyle = setting > 7 ? '#b92c17' : PALETTE.cocoa;
      const reach = 128 * NUMBERS_AT;
      pen.fillText(
        String(setting),
        128 + reach * Math.sin(radians),
        131 - reach * Math.cos(radians),
      );
    }
    pen.font = '800 24px Nunito, sans-serif';
    pen.fillStyle = PALETTE.cocoa;
    pen.fillText('OFF', 128, 230);
  });
  const { radius } = HOB.knob;
  return group(
    mesh(
      lathe(
        [
          [radius + 0.04, 0],
          [radius + 0.03, 0.04],
          [radius - 0.02, 0.04],
        ],
        40,
      ),
      metal(),
    ),
    mesh(
      new CircleGeometry(radius, 40).rotateX(-Math.PI / 2),
      surface('matte', { map }),
      [0, 0.03, 0],
    ),
  );
}

/** A crown of gas flames, as soft tongues painted on a ring. */
function createFlames(): Object3D {
  const map = paint(512, 512, (pen) => {
    const gas = pen.createLinearGradient(190, 0, 254, 0);
    gas.addColorStop(0, '#e6f8ff');
    gas.addColorStop(0.5, '#4db2ffee');
    gas.addColorStop(1, '#2a4dff00');
    pen.translate(256, 256);
    pen.fillStyle = gas;
    for (let flame = 0; flame < FLAMES; flame++) {
      pen.rotate((Math.PI * 2) / FLAMES);
      pen.fill(new Path2D('M170 0Q210-20 254 0Q210 20 170 0'));
    }
  });
  const look = new MeshBasicMaterial({ map, transparent: true, depthWrite: false });
  return mesh(new RingGeometry(0.95, 1.45, 32).rotateX(-Math.PI / 2), look);
}

function enamelDisc(radius: number): BufferGeometry {
  const top = ENAMEL_HEIGHT;
  return lathe(
    [
      [radius, 0],
      [radius, top - 0.03],
      [radius - 0.04, top],
      [radius - 0.08, top],
      [0, top],
    ],
    56,
  );
}

/** One enamelled gas ring, with the knob's dial on a tongue in front. */
export function createRing(): Object3D {
  const enamel = satin(PALETTE.tomato);
  const reach = HOB.pan.y - HOB.knob.y;
  const ring = bake(
    shadow(3),
    mesh(enamelDisc(1.5), enamel),
    mesh(enamelDisc(1.3), satin(PALETTE.charcoal), [0, 0.02, 0]),
    mesh(box(1.1, ENAMEL_HEIGHT - 0.01, 1, 0.03), enamel, [0, ENAMEL_HEIGHT / 2, reach - 0.5]),
    mesh(enamelDisc(0.74), enamel, [0, 0, reach]),
    at(createDial(), [0, ENAMEL_HEIGHT, reach]),
  );
  return at(ring, [HOB.pan.x, 0, -HOB.pan.y]);
}

function createKnob(): Object3D {
  return bake(
    mesh(
      lathe([
        [0.3, 0],
        [0.3, 0.06],
        [0.25, 0.12],
        [0, 0.13],
      ]),
      gloss(PALETTE.charcoal),
    ),
    mesh(box(0.13, 0.16, 0.62, 0.05), gloss(PALETTE.charcoal), [0, 0.15, 0]),
    mesh(box(0.05, 0.03, 0.22, 0.012), satin(PALETTE.butter), [0, 0.225, -0.18]),
  );
}

function knobTurn(setting: number): number {
  return setting === 0 ? Math.PI : -settingRadians(setting);
}

interface Hob {
  root: Object3D;
  /** The number on the dial that suits the food. */
  setting: Object3D;
  draw(moment: FrameInfo): void;
}

/** What stands on the ring: the flames, the skillet that hides most of them, and the knob. */
export function createHob(pan: DeepReadonly<Pan>): Hob {
  const knob = at(createKnob(), [0, 0.03, 0], knobTurn(pan.knob));
  const ring = createDwellRing(HOB.knob.radius + 0.08);
  const flames = at(createFlames(), [HOB.pan.x, 0.15, -HOB.pan.y]);
  const radians = settingRadians(PAN_FOODS[pan.food].heat);
  const reach = HOB.knob.radius * NUMBERS_AT;
  const number = at(group(), [reach * Math.sin(radians), 0.04, -reach * Math.cos(radians)]);
  return {
    setting: number,
    root: group(
      flames,
      at(createSkillet(), [HOB.pan.x, PAN_FLOOR.height, -HOB.pan.y]),
      at(group(knob, number, ring.root), [HOB.knob.x, ENAMEL_HEIGHT, -HOB.knob.y]),
    ),
    draw({ seconds, time }) {
      const turning = pan.grip?.on === 'knob';
      const setting = turning && pan.dwell.target !== null ? Number(pan.dwell.target) : pan.knob;
      knob.rotation.y = ease(knob.rotation.y, knobTurn(setting), 18, seconds);
      ring.show(turning ? pan.dwell.progress : 0);
      flames.visible = pan.knob > 0;
      flames.scale.setScalar(0.8 + pan.knob * 0.022 + 0.012 * Math.sin(time * 31));
      flames.rotation.y = 0.02 * Math.sin(time * 17);
    },
  };
}
