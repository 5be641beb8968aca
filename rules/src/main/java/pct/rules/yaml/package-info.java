/**
 * Reads YAML into nodes that remember their file, line and key.
 * Every complaint about a user's file therefore says where to look.
 */
@NullMarked
package pct.rules.yaml;

import org.jspecify.annotations.NullMarked;
