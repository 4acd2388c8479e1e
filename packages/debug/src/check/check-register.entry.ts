// `node --require throughline/debug/register`: rewrites files for checkContexts(), with no command around it.
import { install } from './install';
import { findInstalled } from './installed';
import { IS_HOOKS_THREAD } from './load/modules';

if (!IS_HOOKS_THREAD && findInstalled() === undefined) install();
