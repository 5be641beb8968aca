const assert = require('node:assert');
const { test } = require('node:test');
const { total } = require('./shop.js');

test('adds the prices', () => assert.equal(total([10, 20]), 30));
test('gives a discount once', () => assert.equal(total([10, 20], 5), 25));
