import { create } from 'zustand';

export type Graphics = 'none' | 'software' | 'hardware';

let graphics: Graphics | undefined;

/** What draws WebGL 2 in this browser. */
export function detectGraphics(): Graphics {
  graphics ??= probe();
  return graphics;
}

function probe(): Graphics {
  const context = document.createElement('canvas').getContext('webgl2');
  if (!context) {
    return 'none';
  }
  const details = context.getExtension('WEBGL_debug_renderer_info');
  const renderer = String(
    context.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER),
  );
  context.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(renderer) ? 'software' : 'hardware';
}

export const useContextLost = create<boolean>(() => false);

/**
 * Stops the game and tells the player while this canvas has lost its WebGL context. Call the
 * result before disposing of the renderer, which loses the context on purpose.
 */
export function watchContext(canvas: HTMLCanvasElement): () => void {
  const listening = new AbortController();
  const onLost = (event: Event): void => {
    // Without this the browser never offers the context back.
    event.preventDefault();
    useContextLost.setState(true);
  };
  canvas.addEventListener('webglcontextlost', onLost, listening);
  canvas.addEventListener('webglcontextrestored', () => useContextLost.setState(false), listening);
  return () => {
    listening.abort();
    useContextLost.setState(false);
  };
}
