/** Gitee. */
@NullMarked
package pct.forge.gitee;

import org.jspecify.annotations.NullMarked;
