// The browsers that are on the PATH, driven by Playwright. `.ci/run` installs them.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox, type Browser, type LaunchOptions } from 'playwright-core';

function findProgram(name: string): string {
  const path = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (path === undefined) throw new Error(`Cannot find ${name}. Install it, and put it on the PATH.`);
  return path;
}

export function launchChromium(options?: LaunchOptions): Promise<Browser> {
  return chromium.launch({ ...options, executablePath: findProgram('chromium'), args: ['--disable-quic'] });
}

/** With this channel, Playwright drives a stock Firefox over WebDriver BiDi, in place of its own patched build. */
export function launchFirefox(options?: LaunchOptions): Promise<Browser> {
  return firefox.launch({ ...options, executablePath: findProgram('firefox-esr'), channel: 'moz-firefox' });
}
