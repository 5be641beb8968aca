package pct.taskfiles;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import pct.router.Folders;
import pct.router.Lookup;
import pct.router.Projects;
import pct.router.Target;
import pct.rules.message.Language;
import pct.rules.text.Folding;
import pct.rules.text.Spelling;

/** Turns a task file's names, globs, paths and remotes into targets. One that matches nothing becomes a task that fails. */
final class Targets {
    private static final Pattern HOSTED = Pattern.compile("\\w[^\\s/]*/\\S+");

    /** A user's name is short, and a token that stands in its place is long. */
    private static final Pattern LOGIN = Pattern.compile("(?i)(?<=://)(?:[^/@:]*:[^/]*|[^/@]{32,})@");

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

    /** Whether a project has this name, in this very case. */
    boolean isExactly(String name) {
        return projects.names().contains(name);
    }

    /** Whether it means a project, as a name, a path, a glob or a remote. A plain folder is none. */
    boolean isProject(String name) {
        Lookup named = projects.find(name);
        return named instanceof Lookup.Unknown
                ? name.matches("\\S*[/*]\\S*")
                        && of(List.of(name)).apply(Language.ENGLISH).get(0) instanceof Target.Repository
                : !(named instanceof Lookup.NotRepository);
    }

    /** Whether it is a slip for a project's name, or a path or remote that ends in one. */
    boolean isMisspelt(String name) {
        return !isKnown(name) && Spelling.isNearOneOf(name.replaceFirst("^[a-z.~][^ ]*/", ""), projects.names());
    }

    boolean areSame(List<String> names, List<String> others) {
        return of(names).apply(Language.ENGLISH).equals(of(others).apply(Language.ENGLISH));
    }

    /** Whether the text ends in the name of one of these projects, however it is spelt: {@code Acme/My_Shop.git}. */
    boolean isCalled(String text, List<String> names) {
        String called = letters(text.replaceAll("(?:\\.git)?/?$", "").replaceFirst(".*[/\\\\]", ""));
        return of(names).apply(Language.ENGLISH).stream()
                .anyMatch(target -> letters(target.name()).equals(called));
    }

    private static String letters(String name) {
        return Folding.fold(name).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    Collection<String> names() {
        return projects.names();
    }

    /** Whether the caller has chosen the project for tasks that name none. */
    boolean hasDefault() {
        return project.isPresent();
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
        if (!(byPath instanceof Lookup.Found) && HOSTED.matcher(name).matches()) {
            Lookup clone = folders.cloneOf(name);
            if (clone instanceof Lookup.ToClone && LOGIN.matcher(name).find()) {
                return List.of(
                        new Target.Invalid(LOGIN.matcher(name).replaceFirst(""), language.say("taskfile.loginInUrl")));
            }
            if (!(clone instanceof Lookup.Unknown)) {
                return List.of(Target.of(name, clone, projects, language));
            }
            if (byPath instanceof Lookup.Missing) {
                return List.of(new Target.Invalid(name, language.say("taskfile.notCloned", name)));
            }
        }
        if (byPath instanceof Lookup.Missing missing) {
            return List.of(
                    name.contains("/")
                            ? new Target.Invalid(name, language.say("taskfile.missingFolder", missing.folder()))
                            : Target.of(name, named, projects, language));
        }
        return List.of(Target.of(name, byPath, projects, language));
    }
}
