/** What pct finds out before any task runs: the projects, what would run in each, and first settings to propose. */
@NullMarked
package pct.executor.onboarding;

import org.jspecify.annotations.NullMarked;
