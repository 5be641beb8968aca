/** Decides whether a part of a message asks for coding work at all: by the rules, and then by the weights. */
@NullMarked
package pct.router.work;

import org.jspecify.annotations.NullMarked;
