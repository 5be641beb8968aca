/** Gitea and Forgejo. */
@NullMarked
package pct.forge.gitea;

import org.jspecify.annotations.NullMarked;
