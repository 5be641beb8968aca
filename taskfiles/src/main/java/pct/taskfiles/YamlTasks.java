package pct.taskfiles;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.router.Agenda;
import pct.router.EntryRouter;
import pct.router.Intent;
import pct.router.Listing;
import pct.router.Task;
import pct.router.Wish;
import pct.router.text.Text;
import pct.rules.config.Settings;
import pct.rules.config.TokenLimits;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.rules.text.Spelling;
import pct.rules.yaml.YamlFile;
import pct.rules.yaml.YamlNode;

/** Reads a YAML or JSON task file. */
final class YamlTasks {
    private static final List<String> TOP_KEYS = List.of("$schema", "defaults", "maxTokens", "tasks");
    private static final List<String> SHARED_KEYS = List.of(
            "project",
            "projects",
            "agent",
            "review",
            "check",
            "maxRetries",
            "maxTokens",
            "timeout",
            "checkTimeout",
            "pullRequest",
            "label");
    private static final List<String> TASK_KEYS = Stream.concat(
                    Stream.of("instruction", "id", "needs"), SHARED_KEYS.stream())
            .toList();

    private static final Pattern WIDE_COLON =
            Pattern.compile("^( *+(?:- +)?(?:tasks|defaults|" + String.join("|", TASK_KEYS) + ")) ?：\\h*");
    private static final Pattern CUT_SHORT = Pattern.compile("^ *+(?:- +)?instruction: ++[^'\"|>].*? #\\d");

    /** A table's column of this name may only note the pull requests that there are. */
    private static final Pattern LINK_OR_DASH = Pattern.compile("[#!]\\d|://|^(?:[-—/]|(?i:n/a|tbd))$");

    private final EntryRouter router;
    private final Targets targets;
    private final Set<String> agents;
    private final PlanBuilder builder;
    private final Set<String> ids = new LinkedHashSet<>();
    private final Map<Integer, YamlNode> entryOfTask = new HashMap<>();

    /** What an entry, or the defaults, say besides the instruction. */
    private record EntrySettings(
            List<String> projects,
            Settings settings,
            Optional<PullRequestSetting> pullRequest,
            Optional<String> label) {}

    private enum PullRequestSetting {
        OFF,
        ON,
        DRAFT
    }

    YamlTasks(EntryRouter router, Targets targets, Set<String> agents, PlanBuilder builder) {
        this.router = router;
        this.targets = targets;
        this.agents = agents;
        this.builder = builder;
    }

    /** YAML would take a key with a full-width colon for more of the value above, and {@code #123} for a comment. */
    static String normalize(String file, String yaml) {
        List<String> lines = yaml.lines()
                .map(line -> WIDE_COLON.matcher(line).replaceFirst("$1: "))
                .toList();
        for (int i = 0; i < lines.size(); i++) {
            if (CUT_SHORT.matcher(lines.get(i)).find()) {
                throw PctException.badInput("taskfile.cutAtHash", file, i + 1);
            }
        }
        return String.join("\n", lines);
    }

    void read(YamlNode root) {
        YamlNode top = root.isList()
                ? YamlFile.none("")
                : root.withoutTemplates(TOP_KEYS).withKeys(TOP_KEYS);
        EntrySettings shared = entrySettings(top.get("defaults").withKeys(SHARED_KEYS));
        Settings ofFile = Settings.NONE.withMaxTokens(TokenLimits.ofTaskFile(top.get("maxTokens")));
        EntrySettings defaults = new EntrySettings(
                shared.projects(), shared.settings().over(ofFile), shared.pullRequest(), shared.label());
        List<YamlNode> entries = (root.isList() ? root : top.get("tasks")).items();
        declare(entries);
        entries.forEach(entry -> add(entry, defaults, router::message));
        requireNoCycle();
    }

    /** Notes the ids of entries that are about to be added, so that one can need a later one. */
    void declare(List<YamlNode> entries) {
        for (YamlNode entry : entries) {
            if (!entry.isText()) {
                entry.withKeys(TASK_KEYS)
                        .get("id")
                        .optional(YamlTasks::name)
                        .filter(not(ids::add))
                        .ifPresent(id -> {
                            throw entry.get("id").problem("taskfile.duplicateId", id);
                        });
            }
        }
    }

    void add(YamlNode row, Scope scope, EntryRouter.Reading reading) {
        add(
                row,
                new EntrySettings(scope.names(), Settings.ofAgent(scope.agent()), Optional.empty(), Optional.empty()),
                reading);
    }

    /** An entry that is only text is an instruction with no other key. */
    private void add(YamlNode entry, EntrySettings defaults, EntryRouter.Reading reading) {
        YamlNode keys = entry.isText() ? YamlFile.none("") : entry;
        YamlNode instruction = entry.isText() ? entry : entry.get("instruction");
        String text = instruction.text().strip();
        EntrySettings own = entrySettings(keys);
        Optional<String> id = keys.get("id").optional(YamlTasks::name);
        List<String> needs = needs(keys.get("needs"));
        EntryRouter.Entry routed;
        try {
            routed = own.projects().isEmpty()
                    ? reading.of(
                            text,
                            targets.of(defaults.projects()),
                            !defaults.projects().isEmpty())
                    : router.instruction(text, targets.of(own.projects()));
        } catch (PctException problem) {
            throw instruction.problem(problem.message()).causedBy(problem);
        }
        builder.add(text, routed, task -> {
            Settings settings = own.settings().over(defaults.settings().withNamedAgent(task.agent()));
            entryOfTask.put(builder.tasks().size(), keys);
            return new Task(
                    task.target(),
                    task.instruction(),
                    settings.agent(),
                    withPullRequest(task.intent(), own, defaults, instruction),
                    new Listing(id, needs, settings, own.label().or(defaults::label)));
        });
    }

    private EntrySettings entrySettings(YamlNode keys) {
        if (keys.has("project") && keys.has("projects")) {
            throw keys.get("projects").problem("taskfile.projectAndProjects");
        }
        String key = keys.has("project") ? "project" : "projects";
        List<String> projects = names(keys.get(key), key.equals("projects"));
        // Otherwise a forgotten value would send the task to the current project.
        if (keys.has(key) && projects.isEmpty()) {
            throw keys.get(key).problem("taskfile.emptyProject");
        }
        Settings settings = Settings.ofTask(keys);
        settings.requireAgentsAmong(agents, keys);
        return new EntrySettings(
                projects,
                settings,
                keys.get("pullRequest")
                        .optional(node -> node)
                        .filter(node -> !LINK_OR_DASH.matcher(node.text()).find())
                        .map(YamlTasks::pullRequestSetting),
                keys.get("label").optional(node -> node.as(Listing::checkedLabel)));
    }

    private static PullRequestSetting pullRequestSetting(YamlNode node) {
        return switch (node.text().strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "是" -> PullRequestSetting.ON;
            case "false", "no", "off", "否" -> PullRequestSetting.OFF;
            case "draft", "草稿" -> PullRequestSetting.DRAFT;
            default -> throw node.problem("taskfile.badPullRequest", node.text());
        };
    }

    private static Intent withPullRequest(
            Intent intent, EntrySettings own, EntrySettings defaults, YamlNode instruction) {
        if (own.pullRequest().equals(Optional.of(PullRequestSetting.OFF)) && intent.asks(Wish.PULL_REQUEST)) {
            throw instruction.problem("taskfile.pullRequestOff");
        }
        return own.pullRequest()
                .or(defaults::pullRequest)
                .filter(setting -> setting != PullRequestSetting.OFF)
                .map(setting -> instruction.as(any -> intent.withPullRequest(setting == PullRequestSetting.DRAFT)))
                .orElse(intent);
    }

    private List<String> needs(YamlNode node) {
        List<String> needs = names(node, true);
        needs.stream().filter(not(ids::contains)).findFirst().ifPresent(id -> {
            throw Spelling.near(id, ids).stream()
                    .findFirst()
                    .map(near -> node.problem("taskfile.misspeltId", id, near))
                    .orElseGet(() -> node.problem("taskfile.unknownId", id));
        });
        return needs;
    }

    /**
     * One name or a list. YAML reads {@code [api，web]} and {@code api, web} as one name each, so they are split here.
     */
    private static List<String> names(YamlNode node, boolean plural) {
        return (node.isText() ? List.of(node) : node.items())
                .stream()
                        // An alias in a list may stand for a list.
                        .flatMap(item -> item.isList() ? item.items().stream() : Stream.of(item))
                        .flatMap(item -> Stream.of(item.text().split(plural && node.isText() ? "[,，、]" : "[，、]")))
                        .map(YamlTasks::plain)
                        .filter(not(String::isEmpty))
                        .distinct()
                        .toList();
    }

    private static String name(YamlNode node) {
        return plain(node.text());
    }

    private static String plain(String name) {
        return Text.of(name).plain().strip();
    }

    private static Message describe(Task task) {
        String project = task.target().name();
        return task.listing()
                .id()
                .map(id -> Message.of("taskfile.taskWithId", id, project))
                .orElseGet(() -> Message.of("taskfile.taskWithoutId", project));
    }

    void requireNoCycle() {
        List<Task> tasks = builder.tasks();
        List<Integer> cycle = new ArrayList<>(Agenda.cycleIn(tasks));
        if (cycle.isEmpty()) {
            return;
        }
        // Only `needs` can point to a later task or to the task itself, so some task of the cycle has that key.
        while (tasks.get(cycle.get(0)).listing().needs().isEmpty()) {
            Collections.rotate(cycle, -1);
        }
        cycle.add(cycle.get(0));
        Message chain = cycle.stream()
                .map(tasks::get)
                .map(YamlTasks::describe)
                .limit(10)
                .reduce((earlier, next) -> Message.of("taskfile.cycleStep", earlier, next))
                .orElseThrow();
        throw requireNonNull(entryOfTask.get(cycle.get(0))).get("needs").problem("taskfile.cycle", chain);
    }
}
