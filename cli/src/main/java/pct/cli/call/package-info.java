/**
 * One call of pct: its name, its arguments and its input.
 * Short calls are read without picocli.
 */
@NullMarked
package pct.cli.call;

import org.jspecify.annotations.NullMarked;
