/** Text that goes to a forge or speaks of one: descriptions, templates, references to issues, and pct's own marks. */
@NullMarked
package pct.forge.text;

import org.jspecify.annotations.NullMarked;
