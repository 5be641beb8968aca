/**
 * The real commits for a task's work: the task's lines only, the agent's messages, and the user's identity and signature.
 * They are made outside the repository, which gets them only on delivery.
 */
@NullMarked
package pct.workspace.commit;

import org.jspecify.annotations.NullMarked;
