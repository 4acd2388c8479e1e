import { reportOnce } from './report';
import { findSplitSlots } from './slot';

/** Says so if the process has two releases of the package that cannot share their state. */
export function reportIncompatibleCopies(): void {
  if (findSplitSlots().length === 0) return;
  reportOnce(
    'This process has loaded two releases of Throughline that cannot share their state, so one may not see the contexts of the other. Fix: find them with "npm ls throughline", and install one version.',
  );
}
