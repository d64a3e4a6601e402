// Runs before any dependency is there, so it may use only Node itself.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { findChromium } from './chromium.js';
import { findProgram } from './find-program.js';

const ENGINE_PROGRAMS = [['firefox-esr', 'firefox'], ['WebKitWebDriver'], ['xvfb-run'], ['xauth']];
const ENGINE_PACKAGES = 'firefox-esr webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1 libgles2';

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

/** Only the superuser can, as on a fresh CI machine. */
function installFromDebian(packages) {
  if (process.getuid?.() === 0) {
    run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages}`);
  }
}

function installEngines() {
  if (!ENGINE_PROGRAMS.every(findProgram)) {
    installFromDebian(ENGINE_PACKAGES);
  }
  if (!ENGINE_PROGRAMS.every(findProgram)) {
    fail(
      `These tests need Firefox, WebKitGTK and Xvfb. On Debian: apt-get install ${ENGINE_PACKAGES}`,
    );
  }
}

async function installBrowser() {
  const { chromium } = await import('@playwright/test');
  if (findChromium() || existsSync(chromium.executablePath())) {
    return;
  }
  installFromDebian('chromium-headless-shell');
  if (!findChromium() && !run('npx playwright install chromium')) {
    fail('The tests need Chromium. Install it, or set CHROMIUM_PATH to where it is.');
  }
}

checkNode();
installPackages();
if (process.argv.includes('--browser')) {
  await installBrowser();
}
if (process.argv.includes('--engines')) {
  installEngines();
}
