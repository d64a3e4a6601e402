import type { Locator, Page } from '@playwright/test';
import { expect, test, waitForHarness } from './support';

/** A place on a canvas, in CSS pixels of the window. */
export interface Spot {
  name: string;
  x: number;
  y: number;
}

export interface Screen {
  name: string;
  /** Leads here from the screen before, or from the title. Step with `{ draw: false }` on the way. */
  reach(page: Page): Promise<unknown>;
  /** The goal or hint, and the controls that it names. Each locator must match something. */
  shows(page: Page): Locator[];
  /** What the goal or hint points at in the scene. */
  spots?(page: Page): Promise<Spot[]>;
}

const SIZES = [
  { width: 1280, height: 720, density: 1, touch: false },
  { width: 1512, height: 860, density: 2, touch: false },
  { width: 360, height: 560, density: 3, touch: true },
  { width: 390, height: 664, density: 3, touch: true },
  { width: 844, height: 340, density: 3, touch: true },
];

/** Walks through a game's screens at each size, and holds that what matters can be seen there. */
export function describeScreens(route: string, screens: Screen[]) {
  for (const { width, height, density, touch } of SIZES) {
    test.describe(`${route} at ${width}x${height}`, () => {
      test.use({
        viewport: { width, height },
        deviceScaleFactor: density,
        hasTouch: touch,
        isMobile: touch,
      });

      test('shows what each goal or hint points at', async ({ page }) => {
        await page.goto(`${route}/?harness=manual`);
        await waitForHarness(page);
        for (const screen of screens) {
          await screen.reach(page);
          await expectInSight(page, screen);
        }
      });
    });
  }
}

/** Fails softly, so that one run lists every screen that is wrong, each with a picture. */
export async function expectInSight(page: Page, { name, shows, spots }: Omit<Screen, 'reach'>) {
  const elements = [];
  for (const locator of shows(page)) {
    await expect(locator.first(), `${name}: ${locator}`).toBeVisible();
    elements.push(...(await locator.elementHandles()));
  }
  const faults = await page.evaluate(findHidden, { elements, spots: (await spots?.(page)) ?? [] });
  expect(elements.length, `${name} names nothing to look for`).toBeGreaterThan(0);
  if (faults.length > 0) {
    await page.screenshot({ path: test.info().outputPath(`${name}.png`), scale: 'css' });
  }
  expect.soft(faults, name).toEqual([]);
}

/** Runs in the page. */
export async function findHidden({ elements, spots }: { elements: Element[]; spots: Spot[] }) {
  await document.fonts.ready;
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime !== Infinity) {
      animation.finish();
    }
  }
  const describe = (element) =>
    `<${element.localName} class="${element.getAttribute('class') ?? ''}"> ${element.textContent.slice(0, 30)}`;
  const isOutside = (x, y) => !(x >= -1 && y >= -1 && x <= innerWidth + 1 && y <= innerHeight + 1);

  // A panel that lets the pointer through still hides what is under it.
  const everything = new CSSStyleSheet();
  everything.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets.push(everything);

  function paints(element) {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const alpha = Number(/(?:rgba\(.*,|\/) ([\d.]+)\)$/.exec(backgroundColor)?.[1] ?? 1);
    const { width, height } = element.getBoundingClientRect();
    // A picture over most of the window is a vignette or a layer of effects.
    const isPanel = width * height < (innerWidth * innerHeight) / 2;
    const isPicture = backgroundImage !== 'none' || element.matches('img, canvas');
    return (
      element.checkVisibility({ opacityProperty: true }) && (alpha >= 0.5 || (isPanel && isPicture))
    );
  }

  function findFault(x, y, isTarget) {
    const stack = document.elementsFromPoint(x, y);
    const depth = stack.findIndex(isTarget);
    const cover = stack.slice(0, depth < 0 ? undefined : depth).find(paints);
    if (depth < 0) {
      return cover ? `is cut off by, or lies under, ${describe(cover)}` : 'is cut off';
    }
    return cover && `lies under ${describe(cover)}`;
  }

  // The middle, and toward each edge: a rounded or tilted box does not fill its corners.
  const samples = [
    [0.5, 0.5],
    [0.15, 0.5],
    [0.85, 0.5],
    [0.5, 0.15],
    [0.5, 0.85],
  ];
  const faults = [
    ...elements.map((element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      const fault =
        isOutside(left, top) || isOutside(right, bottom)
          ? 'runs off the screen'
          : samples
              .map(([across, down]) =>
                findFault(left + width * across, top + height * down, (hit) =>
                  element.contains(hit),
                ),
              )
              .find(Boolean);
      return fault && `${describe(element)} ${fault}`;
    }),
    ...spots.map(({ name, x, y }) => {
      const fault = isOutside(x, y)
        ? 'is off the screen'
        : findFault(x, y, (hit) => hit.localName === 'canvas');
      return fault && `${name} ${fault}`;
    }),
    document.documentElement.scrollWidth > innerWidth && 'the page scrolls sideways',
  ];
  document.adoptedStyleSheets.pop();
  return faults.filter(Boolean);
}
