import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { withPages } from './with-pages';

// Makes the pictures in docs/images again from the built site. Arguments narrow it to some games.
const available = readdirSync(join(import.meta.dirname, 'screenshots'))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => parse(file).name);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : available;

await withPages(
  chosen.map((game) => async (page) => {
    const { capture } = await import(`./screenshots/${game}.ts`);
    await capture(page, async (name: string) => {
      const path = join(import.meta.dirname, '../docs/images', `${name}.jpg`);
      const style = '.shell-saved { display: none }';
      await page.screenshot({ path, quality: 82, animations: 'disabled', style, timeout: 90_000 });
      console.log(path);
    });
  }),
);
