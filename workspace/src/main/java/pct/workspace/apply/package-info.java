/**
 * Writing to the user's checkout: an update is planned and saved first, and can then be applied, finished or reversed.
 * Every file that it replaces is kept.
 */
@NullMarked
package pct.workspace.apply;

import org.jspecify.annotations.NullMarked;
