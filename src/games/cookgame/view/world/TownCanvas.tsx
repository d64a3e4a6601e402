import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { use, useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import type { PerspectiveCamera } from 'three';
import { useQuality } from '../../../../shell/graphics/quality';
import { watchContext } from '../../../../shell/graphics/webgl';
import { release } from '../clay/model';
import { SIGN_FONT } from '../clay/signs';
import { useHub } from '../store';
import { Townscape } from '../town/townscape';
import { Finish } from './Finish';
import type { Layer, Stage } from './stage';
import { useStrained } from './strain';

const MOST_PIXEL_RATIO = { low: 1, medium: 1.5, high: 2 };
const STRAINED_PIXEL_RATIO = 0.7;
const CAMERA = { near: 0.25, far: 280 };
// Signs are lettered once, so the font must be there first. If it never comes, another will do.
const signFont = document.fonts.load(`20px ${SIGN_FONT}`).catch(() => []);

function Drawn({ layer, stage }: { layer: Layer; stage: Stage }): ReactNode {
  useFrame(({ camera }) => layer.draw(stage, camera as PerspectiveCamera));
  useEffect(() => () => release(layer), [layer]);
  useEffect(
    () => useHub.getState().session?.onEvent((event) => layer.react?.(event, stage)),
    [layer, stage],
  );
  return <primitive object={layer} />;
}

interface Props {
  stage: Stage;
  /** In the order of drawing. The first must aim the camera. */
  createLayers(): Layer[];
  children: ReactNode;
}

function Scene({ stage, createLayers, children }: Props): ReactNode {
  use(signFont);
  const renderer = useThree(({ gl }) => gl);
  const [layers] = useState(createLayers);
  const [town] = useState(() => new Townscape());
  useLayoutEffect(() => watchContext(renderer.domElement), [renderer]);
  useLayoutEffect(() => {
    let unlight = town.light(renderer);
    const relight = (): void => void (unlight = town.light(renderer));
    renderer.domElement.addEventListener('webglcontextrestored', relight);
    return () => {
      renderer.domElement.removeEventListener('webglcontextrestored', relight);
      unlight();
    };
  }, [town, renderer]);
  return (
    <>
      {[...layers, town].map((layer) => (
        <Drawn key={layer.id} layer={layer} stage={stage} />
      ))}
      {children}
      <Finish town={town} stage={stage} />
    </>
  );
}

/** The town and some layers in it. Nothing is drawn until a child calls `advance`. */
export function TownCanvas(props: Props): ReactNode {
  const quality = useQuality();
  const strained = useStrained() && quality === 'low';
  return (
    <Canvas
      flat
      linear
      legacy
      frameloop="never"
      dpr={strained ? STRAINED_PIXEL_RATIO : [1, MOST_PIXEL_RATIO[quality]]}
      camera={CAMERA}
      gl={{ alpha: false, antialias: false }}
    >
      <Scene {...props} />
    </Canvas>
  );
}
