// Loaded into every process and thread of the command that `throughline profile` runs.
import { mayPreload } from '../cli/permissions';

// Not imports: without the permission to read them, loading the other packages would end the program.
if (mayPreload('profile')) {
  const { profileForCommand } = require('@throughline/profiler') as typeof import('@throughline/profiler');
  profileForCommand(
    (require('./default-contexts') as typeof import('./default-contexts')).provideDefaultContexts,
  );
}
