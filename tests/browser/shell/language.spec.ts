import { stringify } from 'yaml';
import { packOf } from '../../ladder/fixture';
import { dropFile } from '../ladder/player';
import { expect, expectAccessible, test } from '../support';

test('the menus follow a pack into Arabic, with its own lines, and load nothing before', async ({
  page,
}) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  const catalogues = () => scripts.filter((url) => /\/(ar|ja|ru)-[\w-]+\.js$/.test(url));
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('ladder/');
  await expect(page.getByRole('button', { name: 'Settings' })).toBeVisible();
  expect(catalogues()).toEqual([]);

  const messages = { 'shell.menu.saves': '<b>الدفاتر</b>' };
  await dropFile(page, 'mine.yaml', stringify(packOf([{}], { language: 'ar', messages })));
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  expect(catalogues().filter((url) => !url.includes('/ar-'))).toEqual([]);
  for (const name of ['الإعدادات', 'التحكم', '<b>الدفاتر</b>']) {
    await page.getByRole('button', { name, exact: true }).click();
    const dialog = page.getByRole('dialog', { name });
    await expect(dialog).not.toContainText(/[a-z]{3,} [a-z]{2,} [a-z]{2,}/);
    const close = dialog.getByRole('button', { name: 'إغلاق' });
    expect((await close.boundingBox()).x).toBeLessThan(60);
    await close.click();
  }
  await page.getByRole('button', { name: 'الإعدادات' }).click();
  await expect(page.getByText('تُرجمت هذه القوائم بنموذج لغوي.')).toBeVisible();
  await expectAccessible(page);
});
