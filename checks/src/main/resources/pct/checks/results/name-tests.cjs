// Node loads this into each program of a check. It asks the first test runner among them to name every test.
"use strict";

/** @type {Record<string, string>} */
const FLAGS = { jest: "--verbose", vitest: "--reporter=verbose", mocha: "--reporter=spec" };

const runner = /\/(?:\.?bin|vitest)\/_?(jest|vitest|mocha)(?:\.[cm]?js)?$/.exec(process.argv[1] ?? "")?.[1];
if (runner && !process.env.PCT_TESTS_NAMED) {
  // The tests may start a runner of their own, and expect its usual output.
  process.env.PCT_TESTS_NAMED = "1";
  const end = process.argv.indexOf("--");
  process.argv.splice(end < 0 ? process.argv.length : end, 0, FLAGS[runner]);
}
