/** Reaching the repositories of a forge with git, and the clones that pct keeps of git URLs. */
@NullMarked
package pct.executor.remote;

import org.jspecify.annotations.NullMarked;
