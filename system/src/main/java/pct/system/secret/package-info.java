/** The one redactor, which stands before all that leaves pct. */
@NullMarked
package pct.system.secret;

import org.jspecify.annotations.NullMarked;
