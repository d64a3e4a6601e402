import { BallCollider, ConeCollider, RigidBody } from '@react-three/rapier';
import { useEffect, useState, type ReactNode } from 'react';
import { disposeTree } from '../../../../shell/graphics/dispose';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { buildInked } from '../meshes/model';
import { WHITE } from '../meshes/paint';
import { CORAL, GOLD, TEAL } from '../scenery/palette';
import { playEffect } from '../sound/effects';

const BALL_RADIUS = 0.5;
const CONE_HALF_HEIGHT = 0.4;

function beachBall(mesh: MeshBuilder): void {
  mesh.ball(WHITE, BALL_RADIUS - 0.02, [0, 0, 0], 12);
  for (const [index, color] of [CORAL, TEAL, GOLD].entries()) {
    mesh.within({ turn: (index * Math.PI) / 3 }, () =>
      mesh.ball(color, [0.51, 0.5, 0.33], [0, 0, 0], 12),
    );
  }
}

function trafficCone(mesh: MeshBuilder): void {
  mesh.box('#ff8a4d', [0.62, 0.08, 0.62], [0, -CONE_HALF_HEIGHT, 0]);
  mesh.tube('#ff8a4d', [0.26, 0.05, 0.78], [0, -CONE_HALF_HEIGHT, 0]);
  mesh.tube(WHITE, [0.185, 0.14, 0.17], [0, -0.07, 0]);
}

const TOYS = [
  ['ball', -3.5, -9],
  ['ball', -55, 10],
  ['ball', 56, -10],
  ['cone', 15.2, -5],
  ['cone', 16.4, -4.4],
  ['cone', -25, 1.2],
  ['cone', -45, -5],
  ['cone', 44, 5],
] as const;

function Toy({ kind, x, z }: { kind: 'ball' | 'cone'; x: number; z: number }): ReactNode {
  const [mesh] = useState(() => buildInked(kind === 'ball' ? beachBall : trafficCone));
  useEffect(() => () => disposeTree(mesh), [mesh]);
  return (
    <RigidBody
      colliders={false}
      position={[x, kind === 'ball' ? BALL_RADIUS : CONE_HALF_HEIGHT, z]}
      linearDamping={0.5}
      angularDamping={0.8}
      onCollisionEnter={({ target, other }) => {
        if (other.rigidBody?.isKinematic()) {
          playEffect('kick');
          target.rigidBody?.applyImpulse({ x: 0, y: 4.5 * target.rigidBody.mass(), z: 0 }, true);
        }
      }}
    >
      {kind === 'ball' ? (
        <BallCollider args={[BALL_RADIUS]} restitution={1.1} />
      ) : (
        <ConeCollider args={[CONE_HALF_HEIGHT, 0.3]} />
      )}
      <primitive object={mesh} />
    </RigidBody>
  );
}

/** Things to kick. They are no part of the rules, so a reload tidies them away. */
export function Toys(): ReactNode {
  return TOYS.map(([kind, x, z]) => <Toy key={`${x} ${z}`} kind={kind} x={x} z={z} />);
}
