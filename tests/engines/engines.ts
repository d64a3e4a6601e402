import puppeteer from 'puppeteer-core';
import { Key, Origin, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findProgram } from '../../scripts/find-program.js';

type Point = [x: number, y: number];

/** A real browser's window, with a real keyboard and mouse. */
export interface Engine {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page, and waits for what it gives. */
  run<Result>(work: (argument?) => Result, argument?: unknown): Promise<Awaited<Result>>;
  key(key: string, down: boolean): Promise<unknown>;
  move(to: Point): Promise<unknown>;
  button(down: boolean): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

const WINDOW = { width: 1000, height: 640 };
const PATIENCE_MILLISECONDS = 120_000;

/** The installed Firefox, through WebDriver BiDi. It has WebGL only with a display. */
async function launchFirefox(): Promise<Engine> {
  const executablePath = findProgram(['firefox-esr', 'firefox']);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    defaultViewport: WINDOW,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (work, argument) => page.evaluate(work, argument),
    key: (key, down) => (down ? page.keyboard.down(key) : page.keyboard.up(key)),
    move: ([x, y]) => page.mouse.move(x, y),
    button: (down) => (down ? page.mouse.down() : page.mouse.up()),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

/** WebKitGTK, through WebDriver. */
async function launchWebKit(): Promise<Engine> {
  const port = await findFreePort();
  const service = new DriverService(findProgram(['WebKitWebDriver']), {
    loopback: true,
    port,
    args: [`--port=${port}`],
  });
  const executor = new Executor(new HttpClient(await service.start()));
  const driver = await WebDriver.createSession(executor, {}, () => service.kill());
  await driver.manage().setTimeouts({ script: PATIENCE_MILLISECONDS });
  await driver.manage().window().setRect(WINDOW);
  const act = () => driver.actions({ async: true });
  const keyOf = (key: string) => (key === 'Enter' ? Key.RETURN : key);
  return {
    open: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    run: (work, argument) => driver.executeScript(work, argument),
    key: (key, down) => (down ? act().keyDown(keyOf(key)) : act().keyUp(keyOf(key))).perform(),
    move: ([x, y]) => act().move({ x, y, duration: 0, origin: Origin.VIEWPORT }).perform(),
    button: (down) => (down ? act().press() : act().release()).perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    close: () => driver.quit(),
  };
}

export const ENGINES = { Firefox: launchFirefox, WebKit: launchWebKit };
