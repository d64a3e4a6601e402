import type { Camera, Scene, WebGLRenderer } from 'three';

/* Getting a 3D scene ready takes seconds in software. These keep the page answering meanwhile. */

const SLICE_MILLISECONDS = 30;
const POLL_MILLISECONDS = 5;

let sliceStart = 0;

function wait(milliseconds: number): Promise<void> {
  return new Promise((done) => setTimeout(done, milliseconds));
}

/** Await it between the steps of long work. It lets input and painting through when they are due. */
export async function yieldIfBusy(): Promise<void> {
  if (performance.now() - sliceStart > SLICE_MILLISECONDS) {
    await wait(0);
    sliceStart = performance.now();
  }
}

/** Resolves when the graphics card has done all that it was asked, or its context is lost. */
export async function untilDrawn(renderer: WebGLRenderer): Promise<void> {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
    await wait(POLL_MILLISECONDS);
  }
  gl.deleteSync(fence);
}

/**
 * Compiles a scene's shaders and rehearses `draw` on one pixel, since a driver finishes a shader
 * only when it first draws with it. Keep the canvas hidden, or the browser waits to show that frame.
 */
export async function warmUp(
  renderer: WebGLRenderer,
  { scene, camera, draw }: { scene: Scene; camera: Camera; draw(): void },
  signal: AbortSignal,
): Promise<void> {
  await yieldIfBusy();
  if (!signal.aborted) {
    renderer.compile(scene, camera);
    await untilDrawn(renderer);
  }
  if (!signal.aborted) {
    renderer.setScissor(0, 0, 1, 1);
    renderer.setScissorTest(true);
    draw();
    renderer.setScissorTest(false);
    await untilDrawn(renderer);
  }
}
