package pct.router.batch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pct.router.Lookup;
import pct.router.Projects;
import pct.router.Target;
import pct.rules.message.Language;

/** Turns a task file's names, globs and paths into targets. One that matches nothing becomes a task that fails. */
final class Targets {
    private final Projects projects;
    private final Folders folders;
    private final Optional<String> project;
    private final Map<List<Object>, List<Target>> known = new HashMap<>();

    Targets(Projects projects, Folders folders, Optional<String> project) {
        this.projects = projects;
        this.folders = folders;
        this.project = project;
    }

    boolean isKnown(String name) {
        return projects.find(name) instanceof Lookup.Found;
    }

    /** With no name, the current project. */
    Function<Language, List<Target>> of(List<String> names) {
        List<String> wanted = names.isEmpty() ? project.stream().toList() : names;
        return language -> wanted.isEmpty()
                ? List.of(Target.current(projects, language))
                : wanted.stream()
                        .flatMap(name ->
                                known.computeIfAbsent(List.of(name, language), key -> find(name, language)).stream())
                        .distinct()
                        .toList();
    }

    private List<Target> find(String name, Language language) {
        Lookup named = projects.find(name);
        if (!(named instanceof Lookup.Unknown)) {
            return List.of(Target.of(name, named, projects, language));
        }
        if (name.contains("*") || name.contains("?")) {
            Map<String, Lookup> matches = folders.matching(name);
            return matches.isEmpty()
                    ? List.of(new Target.Invalid(name, language.say("taskfile.noProjectMatches", name)))
                    : matches.entrySet().stream()
                            .map(match -> Target.of(match.getKey(), match.getValue(), projects, language))
                            .toList();
        }
        Lookup byPath = folders.at(name);
        if (byPath instanceof Lookup.Missing missing) {
            return List.of(
                    name.contains("/")
                            ? new Target.Invalid(name, language.say("taskfile.missingFolder", missing.folder()))
                            : Target.of(name, named, projects, language));
        }
        return List.of(Target.of(name, byPath, projects, language));
    }
}
