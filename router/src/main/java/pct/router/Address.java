package pct.router;

import java.util.Optional;

/**
 * Words that name a project.
 *
 * @param start where they begin, lead-ins included
 * @param end where the instruction begins
 * @param name as typed; empty for the current project
 * @param language of the words around the name
 */
record Address(int start, int end, Optional<String> name, Language language, String rule) {}
