import { render } from 'preact';
import type { Profile } from '@throughline/profiler/model';
import './theme.css';
import { readEmbedded } from './embedded';
import { ProfileApp } from './profile/profile-app';

render(<ProfileApp profile={readEmbedded<Profile>('profile')[0]!} />, document.getElementById('app')!);
