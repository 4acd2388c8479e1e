export { profile, type ProfileOptions } from './profile';
export { profileForCommand, type ProfileMessage } from './profile-command';
export { startRecorder, type RecorderSettings } from './record/recorder';
export { formatProfile, type FormatProfileOptions } from './render/format-profile';
export { encodePprof } from './render/pprof';
