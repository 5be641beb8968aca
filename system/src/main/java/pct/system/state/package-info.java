/**
 * The state folder: its layout, owner-only files that are replaced atomically, JSON, ids and locks.
 * Nothing here interprets the content of the files.
 */
@NullMarked
package pct.system.state;

import org.jspecify.annotations.NullMarked;
