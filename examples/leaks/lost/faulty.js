// A timer from start-up calls the callbacks, so they run in no context.
const { current } = require('throughline');
const { exercise } = require('../exercise');

const batch = [];
setInterval(() => batch.splice(0).forEach((saved) => saved()), 20);

void exercise((req, res) => {
  batch.push(() => {
    console.log(`saved ${req.params.customer} in request ${current()?.id}`);
    res.end();
  });
});
