import { basename } from 'node:path';

const PACKAGE_MANAGER = /^(?:npm|npx|pnpm|pnpx|yarn|corepack)(?:-cli|-[\d.]+)?(?:\.[cm]?js)?$/;

/** Yarn and corepack keep their code outside any node_modules, where it would pass for the user's. */
export function isPackageManager(): boolean {
  return PACKAGE_MANAGER.test(basename(process.argv[1] ?? ''));
}
