import { countGpuObjects, watchGpuObjects } from './gpu-objects';
import { expect, step, test } from './support';

// Each visit builds a whole renderer, so `npm test` makes a few. Set ODDJOBS_VISITS for more.
const VISITS = Number(process.env.ODDJOBS_VISITS ?? 4);
const WARM_UP_VISITS = 2;
// A leaked scene weighs several megabytes a visit. Game alone varies by 1.5 MB from run to run.
const ALLOWED_GROWTH_BYTES = 2_500_000;

/** All that is alive but machine code, which the engine goes on compiling as functions grow hot. */
async function weighHeap(page) {
  const inspector = await page.context().newCDPSession(page);
  const chunks = [];
  inspector.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await inspector.send('HeapProfiler.takeHeapSnapshot');
  await inspector.detach();
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const fields = snapshot.meta.node_fields;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const code = snapshot.meta.node_types[type].indexOf('code');
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    bytes += nodes[node + type] === code ? 0 : nodes[node + size];
  }
  return bytes;
}

for (const game of ['toastsim', 'ladder', 'cookgame', 'magical-law']) {
  const draws = game !== 'ladder';
  const kept = draws ? 'neither heap nor GPU objects' : 'no heap';
  test(`entering and leaving ${game} grows ${kept}`, async ({ page }) => {
    test.setTimeout(120_000 + VISITS * 20_000);
    await page.setViewportSize({ width: 480, height: 320 });
    await watchGpuObjects(page);
    await page.goto(`${game}/?harness=manual`);

    async function visit(times) {
      for (let count = 0; count < times; count++) {
        await page.evaluate(() => window.__t.start());
        await expect(async () => {
          await step(page, 0.05);
          const drawn = await page.evaluate(() => window.__t.frameCost()?.drawCalls > 0);
          expect(drawn).toBe(draws);
        }).toPass({ intervals: [100] });
      }
      // Renderers let go of their context a moment after they are unmounted.
      await page.waitForTimeout(1000);
      return { bytes: await weighHeap(page), gpuObjects: await countGpuObjects(page) };
    }

    await step(page, 0);
    const before = await visit(WARM_UP_VISITS);
    const after = await visit(VISITS);
    if (draws) {
      expect(before.gpuObjects).toBeGreaterThan(0);
      expect(after.gpuObjects).toBe(before.gpuObjects);
    }
    expect(after.bytes - before.bytes).toBeLessThan(ALLOWED_GROWTH_BYTES);
  });
}
