/**
 * `pct term` and `clrun`: the commands of the interactive terminals.
 * Every answer, an error too, is one YAML or JSON response.
 */
@NullMarked
package pct.cli.term;

import org.jspecify.annotations.NullMarked;
