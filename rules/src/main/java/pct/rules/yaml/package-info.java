/**
 * Reads YAML and JSON into nodes that know their file, line and key, and writes YAML.
 * So every error in a user's file says where it is.
 */
@NullMarked
package pct.rules.yaml;

import org.jspecify.annotations.NullMarked;
