/**
 * What an attempt came to, decided from evidence.
 * Nothing here starts a process or writes a file.
 */
@NullMarked
package pct.executor.verify;

import org.jspecify.annotations.NullMarked;
