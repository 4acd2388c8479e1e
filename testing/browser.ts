// The Chromium that is on the PATH, driven by Playwright. `.ci/run` installs it.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

export async function launchChromium(): Promise<Browser> {
  const candidates = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = candidates.find(existsSync);
  if (executablePath === undefined)
    throw new Error('Cannot find chromium. Install it, and put it on the PATH.');
  return chromium.launch({ executablePath, args: ['--disable-quic'] });
}
