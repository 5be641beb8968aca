/** The one redactor, which stands before all that leaves pct. */
@NullMarked
package pct.executor.secret;

import org.jspecify.annotations.NullMarked;
