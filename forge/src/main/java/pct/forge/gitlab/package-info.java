/** GitLab, whose merge requests are pull requests here. */
@NullMarked
package pct.forge.gitlab;

import org.jspecify.annotations.NullMarked;
