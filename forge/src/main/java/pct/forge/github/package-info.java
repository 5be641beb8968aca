/** GitHub and GitHub Enterprise. */
@NullMarked
package pct.forge.github;

import org.jspecify.annotations.NullMarked;
