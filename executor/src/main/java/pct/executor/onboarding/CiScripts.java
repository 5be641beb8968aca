package pct.executor.onboarding;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.error.PctException;
import pct.rules.yaml.YamlFile;
import pct.rules.yaml.YamlNode;
import pct.system.process.ShellWords;
import pct.system.state.PrivateFiles;

/** Reads the commands that a project's CI runs for every change: GitHub's and Gitea's workflows, GitLab, CircleCI and Travis. */
record CiScripts(Path root, Consumer<PctException> unreadable) {
    private static final List<String> WORKFLOWS =
            List.of(".github/workflows", ".gitea/workflows", ".forgejo/workflows");
    private static final List<String> OTHERS = List.of(".gitlab-ci.yml", ".circleci/config.yml", ".travis.yml");
    private static final Set<String> SCRIPT_KEYS = Set.of("run", "command", "install", "before_script", "script");
    private static final Pattern SHIPPING = Pattern.compile("(?i)release|publish|deploy|docs|pages|nightly|bench|e2e");
    /** After these, a script's lines no longer stand on their own. */
    private static final Pattern CONTROL = Pattern.compile("(?:if|for|while|case|pushd|export|source)\\s.*|.*<<.*");

    /** {@code folder} is relative to the project, and empty for its root. */
    record Command(String file, String folder, String line) {
        String fromRoot() {
            return folder.isEmpty() ? line : "(cd " + ShellWords.quote(folder) + " && " + line + ")";
        }
    }

    List<Command> commands() {
        List<Command> commands = new ArrayList<>();
        Stream<Path> workflows = WORKFLOWS.stream()
                .flatMap(folder ->
                        PrivateFiles.list(root.resolve(folder)).stream().sorted())
                .filter(file -> String.valueOf(file.getFileName()).matches(".*\\.ya?ml")
                        && !SHIPPING.matcher(String.valueOf(file.getFileName())).find());
        for (Path file :
                Stream.concat(workflows, OTHERS.stream().map(root::resolve)).toList()) {
            try {
                YamlNode document = YamlFile.read(file);
                if (!document.has("on") || isForEveryChange(document.get("on"))) {
                    collect(document, new Command(root.relativize(file).toString(), "", ""), commands);
                }
            } catch (PctException problem) {
                unreadable.accept(problem);
            }
        }
        return commands.stream()
                .filter(command -> isFolderOfProject(command.folder()))
                .toList();
    }

    private boolean isFolderOfProject(String folder) {
        return folder.matches("[\\p{L}\\w./ -]*")
                && root.resolve(folder).normalize().startsWith(root)
                && Files.isDirectory(root.resolve(folder));
    }

    private static boolean isForEveryChange(YamlNode on) {
        Collection<String> events = on.isText()
                ? List.of(on.text())
                : on.isList() ? on.texts() : on.entries().keySet();
        return Stream.of("push", "pull_request", "merge_group", "workflow_call").anyMatch(events::contains);
    }

    private static void collect(YamlNode node, Command place, List<Command> commands) {
        if (node.isList()) {
            node.items().forEach(item -> collect(item, place, commands));
        } else if (!node.isText()
                && !textAt(node, "runs-on")
                        .filter(system -> system.contains("windows"))
                        .isPresent()) {
            Command here = textAt(node, "working-directory")
                    .or(() -> textAt(node, "defaults", "run", "working-directory"))
                    .map(folder -> in(place, folder))
                    .orElse(place);
            node.entries().forEach((key, value) -> {
                if (SCRIPT_KEYS.contains(key) && (value.isText() || value.isList())) {
                    Stream<YamlNode> parts = value.isText()
                            ? Stream.of(value)
                            : value.items().stream().filter(YamlNode::isText);
                    read(parts.map(YamlNode::text).collect(joining("\n")), here, commands);
                } else if (!key.equals("with") && !SHIPPING.matcher(key).find()) {
                    collect(value, here, commands);
                }
            });
        }
    }

    private static void read(String script, Command start, List<Command> commands) {
        Command place = start;
        for (String line : script.replaceAll("\\s*\\\\\\n\\s*", " ").split("\\s*(?:\\n|&&)\\s*", -1)) {
            if (CONTROL.matcher(line).matches()) {
                return;
            }
            if (line.startsWith("cd ")) {
                place = in(
                        place, (place.folder().isEmpty() ? "" : place.folder() + "/") + line.substring("cd ".length()));
            } else {
                commands.add(new Command(place.file(), place.folder(), line.strip()));
            }
        }
    }

    private static Command in(Command place, String folder) {
        return new Command(place.file(), folder.replaceAll("^\\.(?:/|$)|/$", ""), "");
    }

    private static Optional<String> textAt(YamlNode node, String... keys) {
        YamlNode at = node;
        for (String key : keys) {
            if (at.isText() || at.isList()) {
                return Optional.empty();
            }
            at = at.get(key);
        }
        return Optional.of(at).filter(YamlNode::isText).map(YamlNode::text);
    }
}
