// `node --require throughline/debug/register`: rewrites files for checkContexts(), with no command around it.
import { findInstalled, install, IS_HOOKS_THREAD } from '@throughline/checker';

if (!IS_HOOKS_THREAD && findInstalled() === undefined) install();
