// Finds, or else installs, a Chromium-based browser and launches it.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { aptCommand, canUseApt, install } from './install.mjs';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'msedge',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

/** Chromium loads these two pages of its address bar with each window, which takes over a second of a core. */
const ADDRESS_BAR = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];
/** Chromium obeys only the last `--disable-features`, so ours must repeat Playwright's. spec/runner.spec.ts checks that. */
const OFF_IN_PLAYWRIGHT = `AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch msForceBrowserSignIn
  msEdgeUpdateLaunchServicesPreferredVersion`.split(/\s+/);

function findBrowser() {
  const { CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist; correct it or unset it`);
  }
  const unixFolders = [...PATH.split(delimiter), '/usr/bin', '/snap/bin', '/opt/google/chrome'];
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(Boolean);
  return [
    ...unixFolders.flatMap((folder) => COMMANDS.map((command) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...windowsFolders.flatMap((folder) => WINDOWS_APPS.map((app) => join(folder, app))),
    chromium.executablePath(),
  ].find(existsSync);
}

function installBrowser() {
  const command = canUseApt()
    ? aptCommand(['chromium', 'fonts-noto-color-emoji', 'fonts-noto-core'])
    : 'npx playwright-core install chromium';
  install('No Chrome, Chromium or Edge was found', command);
  const installed = findBrowser();
  if (installed) return installed;
  throw new Error(`No browser could be installed. Set CHROME_PATH, or run: ${command}`);
}

/** The path of a browser, which is installed first if there is none. */
export const requireBrowser = () => findBrowser() ?? installBrowser();

/** Resolves to a headless Playwright browser. It shows scrollbars, as a player's does. */
export function launchBrowser(args = []) {
  return chromium.launch({
    executablePath: requireBrowser(),
    args: [...QUIET, `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...ADDRESS_BAR]}`, ...args],
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });
}
