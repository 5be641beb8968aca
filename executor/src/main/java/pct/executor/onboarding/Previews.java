package pct.executor.onboarding;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import pct.checks.Check;
import pct.checks.setup.Dependencies;
import pct.executor.remote.OwnClone;
import pct.executor.report.PlanJson;
import pct.executor.report.PlanText;
import pct.executor.step.Services;
import pct.executor.task.Preflight;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.config.AgentDescriptor;
import pct.rules.config.Settings;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.workspace.git.Git;
import pct.workspace.project.Project;

/** Tells what would run, by the rules of a real run. Each project's files are read once. */
public final class Previews {
    private final Services services;
    private final Map<Path, List<String>> installs = new HashMap<>();
    private final Map<List<Object>, Preview> known = new HashMap<>();

    public Previews(Services services) {
        this.services = services;
    }

    /** A plan as JSON, in which each task has its {@code preview}. */
    public ObjectNode json(Plan plan, Settings flags) {
        ObjectNode json = PlanJson.shown(plan);
        Iterator<JsonNode> tasks = json.path("tasks").iterator();
        plan.tasks()
                .forEach(task -> ((ObjectNode) tasks.next())
                        .set("preview", of(task, flags).map(Preview::json).orElse(null)));
        return json;
    }

    public String text(Plan plan, Settings flags) {
        return PlanText.explain(
                plan,
                task -> of(task, flags)
                        .map(preview -> preview.lines(plan.language()))
                        .orElse(List.of()));
    }

    /** For a task that changes the project, and has no settings of its own. */
    public Preview of(Path root) {
        return of(
                root,
                TaskKind.CHANGE,
                () -> Settings.ofProject(root).over(services.config().defaults()));
    }

    private Optional<Preview> of(Task task, Settings flags) {
        if (!(task.target() instanceof Target.Repository project)) {
            return Optional.empty();
        }
        Optional<OwnClone> clone = OwnClone.of(task);
        if (clone.isPresent()) {
            try {
                Settings settings = Preflight.settingsOf(task, project.root(), flags, services);
                clone.get().requireBranch(task, settings.inPlace().orElse(false));
                if (!Project.isRoot(project.root())) {
                    return Optional.empty();
                }
            } catch (PctException problem) {
                return Optional.of(Preview.blocked(problem.message()));
            }
        }
        TaskKind kind = task.intent().kind();
        return Optional.of(known.computeIfAbsent(
                List.of(
                        project,
                        kind,
                        task.agent(),
                        task.listing().settings(),
                        task.intent().asks(Wish.CONTINUE),
                        flags),
                key -> of(project.root(), kind, () -> Preflight.settingsOf(task, project.root(), flags, services))));
    }

    private Preview of(Path root, TaskKind kind, Supplier<Settings> reader) {
        try {
            Settings settings = reader.get();
            Optional<String> agent =
                    Optional.of(String.join(",", settings.agentsOrDefault())).filter(any -> kind != TaskKind.CHECK);
            if (kind == TaskKind.READ_ONLY) {
                return new Preview(agent, Optional.empty(), List.of(), List.of(), whyMissing(agent, root));
            }
            Optional<String> reviewer = settings.activeReviewer().filter(any -> agent.isPresent());
            return new Preview(
                    agent,
                    reviewer,
                    settings.setup().map(List::of).orElseGet(() -> installs.computeIfAbsent(root, this::installsIn)),
                    Check.choose(settings.check(), root, services.rules(), services.environment())
                            .map(Check::commands)
                            .orElse(List.of()),
                    whyMissing(agent, root)
                            .or(() -> whyMissing(
                                    reviewer.map(services.agents()::descriptor).map(AgentDescriptor::name), root)));
        } catch (PctException problem) {
            return Preview.blocked(problem.message());
        }
    }

    private List<String> installsIn(Path root) {
        List<String> files = Git.entries(
                Git.text(services.git().run(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")));
        return Dependencies.in(root, files, root, services.environment()).stream()
                .filter(each -> each.installer().isPresent() && !each.digest().isEmpty())
                .map(Dependencies::command)
                .toList();
    }

    private Optional<Message> whyMissing(Optional<String> agent, Path root) {
        try {
            agent.ifPresent(names -> services.agents().firstInstalled(Settings.agentNames(names), root));
            return Optional.empty();
        } catch (PctException missing) {
            return Optional.of(missing.message());
        }
    }
}
