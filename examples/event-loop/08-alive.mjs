// A loop turns while something holds it. This runs on Node and on Deno, and lets go by itself after five seconds.
import { clearInterval, setInterval, setTimeout } from 'node:timers';

const poller = setInterval(() => {}, 500);

// These hold nothing: a timer that is unref'd, and a promise that never settles.
setTimeout(() => clearInterval(poller), 5000).unref();
void new Promise(() => {});

console.log('The work is done. Wait, or press Ctrl-C, to see why the program is not.');
