import { render } from 'preact';
import './theme.css';
import { App } from './app';

render(<App />, document.getElementById('app')!);
