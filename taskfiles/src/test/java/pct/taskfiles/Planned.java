package pct.taskfiles;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import pct.router.Folders;
import pct.router.Lookup;
import pct.router.Plan;
import pct.router.Target;
import pct.router.score.ImaginedProjects;
import pct.rules.Rules;

/** Plans task files among imagined projects. ¶ stands for a line end, and → for a tab. */
final class Planned {
    private static final Folders FOLDERS = new Folders() {
        @Override
        public Lookup at(String path) {
            return new Lookup.Missing(Path.of(path));
        }

        @Override
        public Map<String, Lookup> matching(String glob) {
            return Map.of();
        }

        @Override
        public Lookup cloneOf(String address) {
            return address.equals("acme/api") ? new Lookup.Found(Path.of("api")) : new Lookup.Unknown();
        }
    };
    static final TaskFiles FILES = new TaskFiles(
            Rules.defaults(),
            new ImaginedProjects("here", List.of("api", "web", "商城", "007", "1.10", "no")),
            FOLDERS,
            Set.of("codex", "claude"),
            Optional.empty(),
            UnaryOperator.identity());

    private Planned() {}

    static Plan plan(String text, Format format) {
        return FILES.plan("tasks", text.replace('¶', '\n'), format);
    }

    static Plan plan(String name, String text) {
        return FILES.plan(name, text.replace('¶', '\n').replace('→', '\t'));
    }

    /** "project=instruction" for each task, with a ? after a project that was not found. */
    static String written(Plan plan) {
        return plan.tasks().stream()
                .map(task -> task.target().name()
                        + (task.target() instanceof Target.Invalid ? "?=" : "=")
                        + task.instruction().replace('\n', '¶'))
                .collect(joining("; "));
    }
}
