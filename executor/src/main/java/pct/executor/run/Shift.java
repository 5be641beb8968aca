package pct.executor.run;

import pct.executor.report.RunListener;
import pct.executor.terminal.Cancellation;

/** What the tasks of a run share while one runner works on it. */
record Shift(Preflight preflight, Breakers breakers, Holds holds, RunListener listener, Cancellation cancellation) {}
