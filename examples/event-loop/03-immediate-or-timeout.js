const { stat } = require('node:fs');

// At the top level it is a race: setTimeout(0) means 1 ms, which may or may not have passed when the loop starts.
setTimeout(() => console.log('timers: setTimeout at the top level'), 0);
setImmediate(() => console.log('check: setImmediate at the top level'));

// In an I/O callback it is none: the check phase comes straight after poll.
stat(__filename, () => {
  setTimeout(() => console.log('timers: setTimeout after I/O'), 0);
  setImmediate(() => console.log('check: setImmediate after I/O'));
});
