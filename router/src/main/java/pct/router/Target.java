package pct.router;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Optional;
import pct.rules.message.Language;
import pct.rules.message.Message;
import pct.rules.text.Spelling;

/** Where a task is to run, or why it cannot. */
public sealed interface Target {
    /** The folder's own name, or the name as typed when no project has it. */
    String name();

    /** {@code url} is present if pct keeps its own clone of it at {@code root}, which may be yet to be made. */
    record Repository(Path root, Optional<String> url) implements Target {
        public Repository(Path root) {
            this(root, Optional.empty());
        }

        @Override
        public String name() {
            return String.valueOf(requireNonNullElse(root.getFileName(), root));
        }
    }

    record Invalid(String name, String reason) implements Target {}

    /** The same project, for a task that says nothing. */
    default Target withNothingToDo(Language language) {
        return this instanceof Invalid ? this : new Invalid(name(), language.say("route.emptyInstruction"));
    }

    static Target current(Projects projects, Language language) {
        return projects.current().<Target>map(Repository::new).orElseGet(() -> noCurrent(language));
    }

    static Target noCurrent(Language language) {
        return new Invalid(".", language.say("route.noCurrentProject"));
    }

    static Target inDoubt(String named, String usual, Language language) {
        return new Invalid(named, language.say("route.unclearProject", named, usual));
    }

    static Target every(Language language) {
        return new Invalid("*", language.say("route.allProjects"));
    }

    /** {@code projects} suggests what an unknown name may have meant. */
    static Target of(String name, Lookup lookup, Projects projects, Language language) {
        if (lookup instanceof Lookup.Found found) {
            return new Repository(found.root());
        }
        if (lookup instanceof Lookup.ToClone remote) {
            return new Repository(remote.root(), Optional.of(remote.url()));
        }
        return new Invalid(name, whyNotFound(name, lookup, projects).in(language));
    }

    /** For a lookup that found no project. */
    static Message whyNotFound(String name, Lookup lookup, Projects projects) {
        if (lookup instanceof Lookup.Ambiguous ambiguous) {
            return Message.of(
                    "route.ambiguousProject",
                    name,
                    ambiguous.roots().stream().map(Path::toString).collect(joining(", ")));
        }
        if (lookup instanceof Lookup.Missing missing) {
            return Message.of("route.missingAliasFolder", name, missing.folder());
        }
        if (lookup instanceof Lookup.NotRepository plain) {
            return Message.of("route.notRepository", plain.folder());
        }
        return Spelling.near(name, projects.names()).stream()
                .limit(3)
                .map(Object.class::cast)
                .reduce((first, second) -> Message.of("route.either", first, second))
                .map(near -> Message.of("route.misspeltProject", name, near))
                .orElseGet(() -> Message.of("route.unknownProject", name));
    }
}
