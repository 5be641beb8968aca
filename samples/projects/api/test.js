const assert = require('node:assert');
const { test } = require('node:test');
const { add } = require('./math.js');

test('adds', () => assert.equal(add(2, 3), 5, `2 + 3 gave ${add(2, 3)}`));
test('keeps a number beside zero', () => assert.equal(add(7, 0), 7));
