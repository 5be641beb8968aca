/**
 * The state folder: owner-only files that are written by rename, and locks that end with their process.
 * Nothing here knows what the files mean.
 */
@NullMarked
package pct.system.state;

import org.jspecify.annotations.NullMarked;
