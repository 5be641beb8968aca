/** What pct asks of any forge, and the answers, in words that are the same for all of them. */
@NullMarked
package pct.forge.api;

import org.jspecify.annotations.NullMarked;
