import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { useCallback, useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import type { PerspectiveCamera } from 'three';
import { disposeTree } from '../../../../shell/graphics/dispose';
import { usePixelRatio } from '../../../../shell/graphics/quality';
import { yieldIfBusy } from '../../../../shell/graphics/warm-up';
import { watchContext } from '../../../../shell/graphics/webgl';
import { loadScenery } from '../scenery/scenery';
import { StaticTown } from '../scenery/static-town';
import { useView } from '../store';
import type { Layer, SceneContext } from './context';
import { reportLoading } from './loading';
import { RenderPass } from './RenderPass';

const CAMERA = { near: 0.25, far: 280 };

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
  layerKinds: readonly (new () => Layer)[];
  /** They are mounted when the town is ready to be drawn. */
  children: ReactNode;
}

async function buildLayers(kinds: Props['layerKinds']): Promise<Layer[]> {
  await loadScenery();
  const layers: Layer[] = [];
  for (const Kind of kinds) {
    reportLoading('layers', layers.length / kinds.length);
    await yieldIfBusy();
    layers.push(new Kind());
  }
  return layers;
}

interface SceneProps extends Omit<Props, 'layerKinds'> {
  layers: readonly Layer[];
  onWarm(): void;
}

function Scene({ context, layers, onWarm, children }: SceneProps): ReactNode {
  const renderer = useThree(({ gl }) => gl);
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
      <RenderPass town={town} context={context} onWarm={onWarm} />
    </>
  );
}

/** The town and some layers in it. Nothing is drawn until a child calls `advance`. */
export function TownCanvas({ context, layerKinds, children }: Props): ReactNode {
  const pixelRatio = usePixelRatio('3d');
  const [layers, setLayers] = useState<Layer[] | null>(null);
  const [warm, setWarm] = useState(false);
  const onWarm = useCallback(() => setWarm(true), []);
  useEffect(() => void buildLayers(layerKinds).then(setLayers), [layerKinds]);
  return (
    <Canvas
      flat
      linear
      legacy
      frameloop="never"
      dpr={pixelRatio}
      camera={CAMERA}
      gl={{ alpha: false, antialias: false }}
      style={{ visibility: warm ? undefined : 'hidden' }}
    >
      {layers && (
        <Scene context={context} layers={layers} onWarm={onWarm}>
          {warm && children}
        </Scene>
      )}
    </Canvas>
  );
}
