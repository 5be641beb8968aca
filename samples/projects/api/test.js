const assert = require('node:assert');
const { add } = require('./math.js');

assert.equal(add(2, 3), 5, `2 + 3 gave ${add(2, 3)}`);
console.log('1 test passed');
