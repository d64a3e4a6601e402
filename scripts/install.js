// Runs before any dependency is there, so it may use only Node itself.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { findChromium } from './chromium.js';

function run(command) {
  console.log(`> ${command}`);
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Odd Jobs needs Node 20.19 or later, and this is ${process.versions.node}.`);
  }
}

function installPackages() {
  const installed = statSync('node_modules/.package-lock.json', { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync('package-lock.json').mtimeMs) {
    return;
  }
  // Scripts would run our own `prepare`, and the caller builds next anyway.
  if (!run('npm ci --include=dev --ignore-scripts')) {
    fail("The packages could not be installed. npm's own message is above.");
  }
}

async function installBrowser() {
  const { chromium } = await import('@playwright/test');
  if (findChromium() || existsSync(chromium.executablePath())) {
    return;
  }
  if (process.getuid?.() === 0) {
    run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
  }
  if (!findChromium() && !run('npx playwright install chromium')) {
    fail('The tests need Chromium. Install it, or set CHROMIUM_PATH to where it is.');
  }
}

checkNode();
installPackages();
if (process.argv.includes('--browser')) {
  await installBrowser();
}
