/** A task's steps on its forge: reading its issues, choosing its pull request's repositories and branches, opening it, and answering there. */
@NullMarked
package pct.executor.pullrequest;

import org.jspecify.annotations.NullMarked;
