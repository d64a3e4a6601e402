import type { Page } from '@playwright/test';

const SETTLE_MILLISECONDS = 900;

export async function capture(page: Page, save: (name: string) => Promise<void>): Promise<void> {
  await page.goto('ladder/workshop/');
  await page.getByRole('button', { name: 'Start a new story' }).click();
  await page.getByText('No problems').waitFor();
  await page.getByText('label: Light the lamp').click();
  await page.keyboard.press('End');
  await page.keyboard.insertText('\n        requires: [mony >= 3]');
  await page.getByRole('button', { name: 'Fix it' }).waitFor();
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  await save('ladder-workshop');
}
