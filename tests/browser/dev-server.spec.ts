import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { createServer } from 'vite';

const ROOT = join(import.meta.dirname, '../..');

test('the development server mounts a game once, and shows an edit', async ({ page }) => {
  const jobs = join(ROOT, 'src/library/jobs.ts');
  let title = 'The Ladder';
  const server = await createServer({
    configFile: join(ROOT, 'vite.config.ts'),
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
    // Stands in for an editor, so that the test writes nothing into the source.
    plugins: [
      {
        name: 'edit',
        enforce: 'pre',
        transform: (code, id) =>
          id.endsWith('/library/jobs.ts') ? code.replace("'The Ladder'", `'${title}'`) : null,
      },
    ],
  });
  try {
    const [address] = (await server.listen()).resolvedUrls.local;
    const faults: string[] = [];
    page.on('pageerror', (fault) => faults.push(fault.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));

    await page.goto(`${address}ladder/`, { timeout: 120_000 });
    await page.getByRole('button', { name: 'start a new game' }).click();
    await expect(page.getByRole('list', { name: 'Answers' })).toBeVisible();

    await page.goto(address);
    await expect(page.getByRole('heading', { level: 2, name: title })).toBeVisible();
    title = 'The Stairs';
    server.watcher.emit('change', jobs);
    await expect(page.getByRole('heading', { level: 2, name: title })).toBeVisible();
    expect(faults).toEqual([]);
  } finally {
    await server.close();
  }
});
