import { existsSync } from 'node:fs';
import { findProgram } from './find-program.js';

// The headless shell comes first: the whole browser spends seconds on each test's unseen window.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** The Chromium that CHROMIUM_PATH names, or the first on PATH. Undefined leaves it to Playwright. */
export function findChromium() {
  const { CHROMIUM_PATH } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH)) {
    throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, but there is no such file.`);
  }
  return CHROMIUM_PATH || findProgram(NAMES);
}

export function launchOptions() {
  return {
    executablePath: findChromium(),
    // Players' browsers keep a page that is left, and Playwright would switch that off.
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      // The headless shell keeps such pages only when asked.
      '--enable-bfcache',
    ],
  };
}
