package pct.openclaw;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.rules.config.Environment;
import pct.system.settings.UserSettings;

/** Keeps this machine's folders out of a chat. A path in a project becomes relative, and of any other only the last name stays. */
public record LocalPaths(List<Path> projects, List<Path> others) {
    private static final String REST = "((?:/[^\\s/`'\"():,;，。）]+)*+)";

    public static LocalPaths of(UserSettings user, Plan plan) {
        List<Path> projects = plan.tasks().stream()
                .map(Task::target)
                .distinct()
                .flatMap(target ->
                        target instanceof Target.Repository repository ? Stream.of(repository.root()) : Stream.empty())
                .sorted(Comparator.comparingInt(Path::getNameCount).reversed())
                .toList();
        return new LocalPaths(
                projects,
                Stream.concat(
                                of(user).others().stream(),
                                projects.stream().map(root -> root.resolve("..").normalize()))
                        .distinct()
                        .toList());
    }

    public static LocalPaths of(UserSettings user) {
        Environment environment = user.environment();
        return new LocalPaths(List.of(), List.of(user.home().root(), environment.configFolder(), environment.home()));
    }

    /** An attachment keeps its path, which the plugin takes out of the text.  */
    public String hide(String text) {
        String hidden = text;
        for (Path root : projects) {
            hidden = replace(
                    hidden, root, rest -> rest.isEmpty() ? String.valueOf(root.getFileName()) : rest.substring(1));
        }
        for (Path folder : others) {
            hidden = replace(hidden, folder, rest -> "…" + rest.substring(Math.max(0, rest.lastIndexOf('/'))));
        }
        return hidden;
    }

    private static String replace(String text, Path folder, UnaryOperator<String> shown) {
        return folder.getNameCount() == 0 || !text.contains(folder.toString())
                ? text
                : Pattern.compile(
                                "(?<![\\w.-]|\nMEDIA:)" + Pattern.quote(folder.toString()) + "(?![\\w-]|\\.\\w)" + REST)
                        .matcher(text)
                        .replaceAll(path -> Matcher.quoteReplacement(shown.apply(path.group(1))));
    }
}
