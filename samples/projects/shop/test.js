const assert = require('node:assert');
const { search } = require('./shop.js');

assert.deepEqual(search('茶'), ['绿茶', '红茶']);
console.log('1 test passed');
