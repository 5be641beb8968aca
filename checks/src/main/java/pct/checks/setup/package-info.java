/** Which dependencies a project has, whether they are installed, and the commands that install them. */
@NullMarked
package pct.checks.setup;

import org.jspecify.annotations.NullMarked;
