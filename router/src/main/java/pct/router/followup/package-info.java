/** What a user says about a task that exists: what kind of words they are, and what the task asks for afterwards. */
@NullMarked
package pct.router.followup;

import org.jspecify.annotations.NullMarked;
