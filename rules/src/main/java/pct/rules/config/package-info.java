/**
 * The caller's environment and the settings in {@code config.yaml} and {@code .pct.yaml}.
 * A file is validated completely when it is read, before any work starts.
 */
@NullMarked
package pct.rules.config;

import org.jspecify.annotations.NullMarked;
