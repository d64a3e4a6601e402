import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { use, useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import type { PerspectiveCamera } from 'three';
import { disposeTree } from '../../../../shell/graphics/dispose';
import { usePixelRatio } from '../../../../shell/graphics/quality';
import { watchContext } from '../../../../shell/graphics/webgl';
import { SIGN_FONT } from '../meshes/signs';
import { StaticTown } from '../scenery/static-town';
import { useView } from '../store';
import type { Layer, SceneContext } from './context';
import { RenderPass } from './RenderPass';

const CAMERA = { near: 0.25, far: 280 };
// Signs are lettered once, so the font must be there first. If it never comes, another will do.
const signFont = document.fonts.load(`20px ${SIGN_FONT}`).catch(() => []);

function Drawn({ layer, context }: { layer: Layer; context: SceneContext }): ReactNode {
  useFrame(({ camera }) => layer.draw(context, camera as PerspectiveCamera));
  useEffect(() => () => disposeTree(layer), [layer]);
  useEffect(
    () => useView.getState().session?.onEvent((event) => layer.react?.(event, context)),
    [layer, context],
  );
  return <primitive object={layer} />;
}

interface Props {
  context: SceneContext;
  /** In the order of drawing. The first must aim the camera. */
  createLayers(): Layer[];
  children: ReactNode;
}

function Scene({ context, createLayers, children }: Props): ReactNode {
  use(signFont);
  const renderer = useThree(({ gl }) => gl);
  const [layers] = useState(createLayers);
  const [town] = useState(() => new StaticTown());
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
        <Drawn key={layer.id} layer={layer} context={context} />
      ))}
      {children}
      <RenderPass town={town} context={context} />
    </>
  );
}

/** The town and some layers in it. Nothing is drawn until a child calls `advance`. */
export function TownCanvas(props: Props): ReactNode {
  const pixelRatio = usePixelRatio('3d');
  return (
    <Canvas
      flat
      linear
      legacy
      frameloop="never"
      dpr={pixelRatio}
      camera={CAMERA}
      gl={{ alpha: false, antialias: false }}
    >
      <Scene {...props} />
    </Canvas>
  );
}
