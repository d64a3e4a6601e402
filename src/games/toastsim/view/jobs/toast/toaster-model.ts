import {
  CylinderGeometry,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SphereGeometry,
  type Group,
  type Object3D,
} from 'three';
import { lerp } from '../../../../../core/maths';
import { POWER, TOASTER } from '../../../content/jobs/toast/toaster';
import { leverPoint, tiltForPower } from '../../../sim/jobs/toast/toaster';
import { DISPLAY_FONT, fill, picture } from '../../cafe/pictures';
import { gloss, matte, metal } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { at, bake, box, group, mesh, shadow, tube } from '../../graphics/shapes';

export const TOASTER_TOP = 1.5;
export const TOASTER_FRONT = 0.56;
/** The slot of each ticket, from the front. */
export const SLOT_DEPTHS = [0.17, -0.19] as const;

const DIAL_SWEEP = 2.2;

interface ToasterModel {
  root: Group;
  lever: Object3D;
  dial: Object3D;
  pose(lever: number, power: number, glow: number): void;
}

function dialBearing(power: number): number {
  return lerp(DIAL_SWEEP, -DIAL_SWEEP, tiltForPower(power));
}

function createFascia(): Mesh {
  const fascia = picture(1.8, 1.04, (pen) => {
    fill(pen, PALETTE.cream, 'M0 0h180v104H0z');
    [PALETTE.butter, PALETTE.orange, PALETTE.tomato].forEach((colour, stripe) =>
      fill(pen, colour, `M86 ${62 + stripe * 8}h94v6H86z`),
    );
    fill(pen, PALETTE.cocoa, 'M148 12a4 4 0 0 1 8 0v82a4 4 0 0 1-8 0z');
    Object.assign(pen, {
      textAlign: 'center',
      textBaseline: 'middle',
      font: `11px ${DISPLAY_FONT}`,
    });
    for (let power = POWER.least; power <= POWER.most; power++) {
      pen.fillText(
        String(power),
        40 - 32 * Math.sin(dialBearing(power)),
        60 - 32 * Math.cos(dialBearing(power)),
      );
    }
    pen.font = `15px ${DISPLAY_FONT}`;
    pen.fillText('Sunrise', 88, 13);
  });
  return at(fascia, [0, 0.74, TOASTER_FRONT + 0.012]);
}

function createShell(): Group {
  const feet = [-0.85, 0.85].map((x) =>
    mesh(box(0.3, 0.14, 0.9), matte(PALETTE.charcoal), [x, 0.06, 0]),
  );
  const cheeks = [-1.08, 1.08].map((x) =>
    mesh(box(0.3, 1.36, 1.14, 0.15), gloss(PALETTE.tomato), [x, 0.77, 0]),
  );
  const slots = SLOT_DEPTHS.map((z) =>
    mesh(box(1.6, 0.04, 0.28, 0.02), matte('#1a1210'), [0, TOASTER_TOP - 0.012, z]),
  );
  return bake(
    shadow(2.5, 1.25, 'square'),
    mesh(box(2.3, 1.4, 1.1, 0.2), metal(), [0, 0.8, 0]),
    mesh(box(1.88, 1.12, 0.06, 0.03), metal(), [0, 0.74, TOASTER_FRONT - 0.025]),
    mesh(
      tube(
        [
          [0.3, 0.2, -0.4],
          [0.7, 0.04, -0.9],
          [0.2, 0.04, -1.6],
          [0.6, 0.04, -2.3],
          [0.6, 0.1, -3],
        ],
        0.035,
      ),
      gloss(PALETTE.charcoal),
    ),
    ...feet,
    ...cheeks,
    ...slots,
  );
}

export function createToaster(): ToasterModel {
  const lever = group(mesh(box(0.42, 0.15, 0.3, 0.07), gloss(PALETTE.charcoal), [0, 0, 0.12]));
  const dial = group(
    mesh(new CylinderGeometry(0.2, 0.23, 0.1, 28).rotateX(Math.PI / 2), metal()),
    mesh(box(0.09, 0.42, 0.14), gloss(PALETTE.charcoal), [0, 0, 0.08]),
    mesh(box(0.05, 0.13, 0.03, 0.012), gloss(PALETTE.butter), [0, 0.14, 0.15]),
  );
  const element = new MeshBasicMaterial();
  const glow = mesh(new PlaneGeometry(1.54, 0.22).rotateX(-Math.PI / 2), element, [
    0,
    TOASTER_TOP + 0.012,
    SLOT_DEPTHS[0],
  ]);
  const lamp = mesh(new SphereGeometry(0.055, 12, 8), element, [0.16, 0.8, TOASTER_FRONT + 0.01]);
  at(dial, [TOASTER.dial.x, TOASTER.dial.y, TOASTER_FRONT + 0.05]);
  return {
    root: group(createShell(), createFascia(), lever, dial, glow, lamp),
    lever,
    dial,
    pose(travel, power, heat) {
      const { x, y } = leverPoint(travel);
      lever.position.set(x, y, TOASTER_FRONT);
      dial.rotation.z = dialBearing(power);
      element.color.setRGB(0.02 + heat, 0.008 + 0.2 * heat * heat, 0.005);
    },
  };
}
