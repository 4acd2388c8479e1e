// An await always resumes in its own request, whoever settles the promise.
const { current } = require('throughline');
const { exercise } = require('../exercise');

const batch = [];
setInterval(() => batch.splice(0).forEach((saved) => saved()), 20);

void exercise(async (req, res) => {
  await new Promise((resolve) => batch.push(resolve));
  console.log(`saved ${req.params.customer} in request ${current()?.id}`);
  res.end();
});
