import { Box3, Matrix4, Object3D, Vector3 } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { lerp, smoothstep } from '../../../../../core/maths';
import { createRandom } from '../../../../../core/random';
import { playSound, type Voice } from '../../../../../shell/audio/sounds';
import { notify } from '../../../../../shell/ui/messages';
import { PIECES, type PieceId } from '../../../content/jobs/drawer/drawer';
import { isPointedOut, type DrawerWork } from '../../../sim/jobs/drawer/drawer';
import { justPressed, type Hand } from '../../../sim/parts/hand';
import type { Shift } from '../../../sim/state';
import { fixed } from '../../audio/voices';
import { COUNTER_EDGE_Z, FLOOR_Y } from '../../cafe/cafe';
import { createNewspaper } from '../../cafe/newspaper';
import { createNapkin } from '../../cafe/pictures';
import { createCupOfTea } from '../../cafe/props';
import { at, group } from '../../graphics/shapes';
import { ease, tabletop, type JobView, type Scene, type SceneContext } from '../../render/scene';
import { createCat } from './cat';
import { isCutlery } from './cutlery';
import { createPiece, pieceUnder, stock, type Piece } from './pieces';
import { loadRapier, Pile, TRAY } from './pile';
import { centringShift, createPlaceCard } from './place-card';
import { createTray } from './tray';

const RING: Voice = { wave: 'sine', hertz: 1320, seconds: 0.3, gain: 0.1 };
const CARRYING_HEIGHT = 0.4;
const NAPKIN = new Vector3(0, 0.06, 1.88);
/** A wrong piece lies this far off the drawing of the right one, so that the two can be compared. */
const BESIDE_CARD = 0.32;

/** How each set of pieces was left in a shift's drawer. A piece that was out has no pose. */
const leftAs = new WeakMap<
  DeepReadonly<Shift>,
  Partial<Record<string, { ids: PieceId[]; poses: (Matrix4 | null)[] }>>
>();

function clink(loudness: number): void {
  const hertz = 2400 + Math.random() * 3200;
  playSound(
    { wave: 'sine', hertz, seconds: 0.12, gain: 0.09 * loudness },
    { wave: 'noise', hertz, resonance: 9, seconds: 0.04, gain: 0.2 * loudness },
  );
}

function createDrawerScene(work: DrawerWork, { eye, act, redraw, shift }: SceneContext): Scene {
  const random = createRandom(work.tumble, 'drawer');
  const drawers = leftAs.get(shift) ?? {};
  const contents = (drawers[PIECES[work.wanted].set] ??= { ids: stock(work, random), poses: [] });
  leftAs.set(shift, drawers);
  const pieces = contents.ids.map(createPiece);
  const pictured = isCutlery(work.wanted) && !work.implied;
  const heap = group();
  const wanted = new Object3D();
  let pile: Pile | null = null;
  let open = true;
  let held: Piece | undefined;
  let laidOut: Piece | undefined;

  loadRapier().then(
    (rapier) => {
      if (open) {
        pile = new Pile(rapier);
        const models = pieces.map(({ model }) => model);
        pile.fill(models, random, contents.poses);
        heap.add(...models);
        redraw();
      }
    },
    () =>
      notify('The drawer is stuck: its physics could not be loaded. Reload the page to try again.'),
  );

  /** Puts a piece on the napkin, and whatever lay there back in the drawer. */
  function layOut(piece: Piece | undefined): void {
    if (laidOut) {
      pile?.drop(laidOut.model, 1, random);
    }
    laidOut = piece;
    if (piece) {
      pile?.remove(piece.model);
    }
  }

  function restingPlace({ id }: Piece): Vector3 {
    const aside = pictured && id !== work.wanted ? BESIDE_CARD : 0;
    return new Vector3(centringShift(id), 0, aside).add(NAPKIN);
  }

  /** The piece that the hint rings comes to the hand first, even from under the others. */
  function reachFor(toward: Vector3): Piece | undefined {
    const loose = pieces.filter((piece) => piece !== laidOut);
    const ringed = loose.filter(({ id }) => id === work.wanted && shift.help && isPointedOut(work));
    return pieceUnder(ringed, eye, toward) ?? pieceUnder(loose, eye, toward);
  }

  function tick(hand: Hand): void {
    const toward = new Vector3(hand.x, CARRYING_HEIGHT, -hand.y);
    if (pile && justPressed(hand)) {
      held = reachFor(toward);
      clink(held ? 1 : 0);
    } else if (held && !hand.down) {
      const out = held.model.position.z < COUNTER_EDGE_Z || toward.z < COUNTER_EDGE_Z;
      if (out && act(held.id)) {
        layOut(held);
      } else if (out) {
        pile?.remove(held.model);
        pile?.drop(held.model, 1, random);
      }
      held = undefined;
    }
    const stir = pile?.tick(held ? { model: held.model, toward } : null) ?? 0;
    if (Math.random() * 12 < stir - 0.5) {
      clink(Math.min(1, stir / 10));
    }
  }

  return {
    scenery: group(
      createTray(),
      at(createCupOfTea(), [2.75, 0, 1.3], -0.5),
      at(createNewspaper(), [-2.5, 0, 1.35], 0.35),
      at(createCat(), [-5.6, FLOOR_Y, 3.7], 0.15),
      at(createNapkin(3, 0.8), [NAPKIN.x, 0, NAPKIN.z]),
      ...(pictured ? [at(createPlaceCard(work.wanted), [NAPKIN.x, 0, NAPKIN.z])] : []),
    ),
    root: group(heap, wanted),
    plane: tabletop(CARRYING_HEIGHT),
    handHome: { x: 0, y: -TRAY.z },
    isTarget: () => true,
    shot: {
      target: [0, -0.3, 3.17],
      width: 4.7,
      height: 3.6,
      pitch: 72,
      portrait: { yaw: -90, width: 4.1, height: 4.7 },
    },
    anchors: { wanted },
    tick,
    draw({ seconds, pointer }) {
      const touched = held ?? reachFor(new Vector3(pointer.x, CARRYING_HEIGHT, -pointer.y));
      for (const piece of pieces) {
        // What lies deeper lies in shadow, which is what tells one steel thing from the next.
        const shade = lerp(0.65, 1.2, smoothstep(0, 0.3, piece.model.position.y - TRAY.floor));
        piece.light(piece === touched ? 1.9 : shade);
      }
      // A bot takes its piece without touching the pile, and so does a save that is loaded.
      if (pile && work.taken && laidOut?.id !== work.taken) {
        layOut(pieces.find(({ id }) => id === work.taken));
      }
      const share = ease(0, 1, 12, seconds);
      laidOut?.model.position.lerp(restingPlace(laidOut), share);
      laidOut?.model.quaternion.slerp(heap.quaternion, share);
      const sought = pieces.find(({ id }) => id === work.wanted);
      new Box3().setFromObject(sought?.model ?? heap).getCenter(wanted.position);
    },
    dispose() {
      open = false;
      if (pile) {
        contents.poses = pieces.map((piece) =>
          piece === laidOut || piece === held
            ? null
            : new Matrix4().compose(
                piece.model.position,
                piece.model.quaternion,
                piece.model.scale,
              ),
        );
      }
      pile?.free();
    },
  };
}

export const drawerView: JobView<DrawerWork> = {
  scenes: { drawer: createDrawerScene },
  sounds: {
    'piece-taken': fixed([RING, { ...RING, hertz: 1980, delaySeconds: 0.07 }]),
  },
};
