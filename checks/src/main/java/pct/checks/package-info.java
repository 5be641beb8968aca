/** Which commands prove that work is good, and what one run of them has shown. */
@NullMarked
package pct.checks;

import org.jspecify.annotations.NullMarked;
