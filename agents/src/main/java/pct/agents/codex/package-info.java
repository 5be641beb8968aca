/**
 * The codex CLI: its command line, its sandbox flags and its events.
 * One command line serves every version from 0.104.0 on.
 */
@NullMarked
package pct.agents.codex;

import org.jspecify.annotations.NullMarked;
