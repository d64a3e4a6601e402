import type { Page } from '@playwright/test';

/** Notes every WebGL object that the page makes or deletes. Call it before the page loads. */
export async function watchGpuObjects(page: Page) {
  await page.addInitScript(() => {
    const contexts = (window.gpuContexts = []);
    const objectsByContext = new WeakMap();
    const objectsOf = (context) => {
      if (!objectsByContext.has(context)) {
        objectsByContext.set(context, new Set());
        contexts.push({ context: new WeakRef(context), objects: objectsByContext.get(context) });
      }
      return objectsByContext.get(context);
    };
    const numbers = new WeakMap();
    let made = 0;
    const { prototype } = WebGL2RenderingContext;
    for (const kind of [
      'Texture',
      'Buffer',
      'Framebuffer',
      'Renderbuffer',
      'VertexArray',
      'Program',
    ]) {
      const [create, remove] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
      prototype[`create${kind}`] = function () {
        const object = create.call(this);
        numbers.set(object, ++made);
        objectsOf(this).add(made);
        return object;
      };
      prototype[`delete${kind}`] = function (object) {
        objectsOf(this).delete(numbers.get(object));
        remove.call(this, object);
      };
    }
  });
}

/** What was made and never deleted, in every context that is still alive. */
export function countGpuObjects(page: Page): Promise<number> {
  return page.evaluate(() =>
    window.gpuContexts
      .filter(({ context }) => context.deref()?.isContextLost() === false)
      .reduce((count, { objects }) => count + objects.size, 0),
  );
}
