import { chromium, type Page } from '@playwright/test';
import { launchOptions } from './chromium.js';
import { hostSite } from './host-site';

/** Gives each piece of work a page of the built site, in an empty profile, one after another. */
export async function withPages(works: ((page: Page) => Promise<void>)[]) {
  const site = await hostSite();
  const browser = await chromium.launch(launchOptions());
  try {
    for (const work of works) {
      const page = await browser.newPage({
        baseURL: site.url,
        viewport: { width: 1280, height: 720 },
        serviceWorkers: 'block',
      });
      // tsx wraps named functions in a helper, which those sent into the page expect to find.
      await page.addInitScript('window.__name = (named) => named');
      await work(page);
      await page.close();
    }
  } finally {
    await browser.close();
    site.close();
  }
}
