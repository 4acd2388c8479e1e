import { report, RUNTIME } from '@throughline/core/internal';
import { connectToCli, isPackageManager } from '@throughline/probe';
import type { ThreadProfile } from './model/build-profile';
import { startRecorder, type RecorderSettings } from './record/recorder';

export type ProfileMessage = 'started' | ThreadProfile;

/** Profiles this thread for the `throughline profile` that started it. `prepare` is called first, if one did. */
export function profileForCommand(prepare: () => void): void {
  const cli = connectToCli<RecorderSettings, ProfileMessage>('profile');
  if (cli === undefined || isPackageManager() || RUNTIME !== 'node') return;
  try {
    prepare();
    const stop = startRecorder(cli.settings);
    // A worker that has sent something is waited for when it is terminated.
    cli.send('started');
    cli.onStop(({ final }) => {
      if (final) cli.send(stop());
    });
  } catch (error) {
    report('The profiler could not start in this thread.', error);
  }
}
