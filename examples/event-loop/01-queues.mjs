// The same lines as an ES module. A module runs inside a microtask, so that queue drains before any tick.
setTimeout(() => console.log('timers: setTimeout'), 20);
setImmediate(() => console.log('check: setImmediate'));
void Promise.resolve().then(() => console.log('microtask: promise'));
queueMicrotask(() => console.log('microtask: queueMicrotask'));
process.nextTick(() => console.log('nextTick: process.nextTick'));
console.log('the call stack');
