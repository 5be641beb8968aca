/** Whether an agent can work now, as far as its earlier turns tell, and how long a task waits for it. */
@NullMarked
package pct.agents.availability;

import org.jspecify.annotations.NullMarked;
