/**
 * Decides the outcome of an attempt from evidence.
 * Nothing here starts a process or writes a file.
 */
@NullMarked
package pct.executor.verify;

import org.jspecify.annotations.NullMarked;
