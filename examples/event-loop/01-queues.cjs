// The call stack empties first. Then: every tick, every microtask, and only then the loop's phases.
setTimeout(() => console.log('timers: setTimeout'), 20);
setImmediate(() => console.log('check: setImmediate'));
void Promise.resolve().then(() => console.log('microtask: promise'));
queueMicrotask(() => console.log('microtask: queueMicrotask'));
process.nextTick(() => console.log('nextTick: process.nextTick'));
console.log('the call stack');
