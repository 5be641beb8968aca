/**
 * One caller's settings, loaded on demand.
 * A short call pays only for the files that it needs.
 */
@NullMarked
package pct.system.settings;

import org.jspecify.annotations.NullMarked;
