package pct.executor.inplace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.function.Supplier;
import pct.executor.check.CheckViews;
import pct.executor.deliver.DeliveryResult;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.push.PushGuard;
import pct.executor.push.PushRules;
import pct.executor.report.Changes;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.verify.Objection;
import pct.rules.Section;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.terminal.engine.Guard;
import pct.terminal.engine.Job;
import pct.workspace.git.GitFolders;
import pct.workspace.project.Workspace;

/** A task in the user's own checkout. Its work is there as soon as it is done, so only a push is left to deliver. */
public final class CheckoutWorkspace implements TaskWorkspace {
    private static final int LIST_CHARS = 2000;

    private final Assignment assignment;
    private final TaskContext context;
    private final ChangeTracker tracker;
    private final CheckoutPush pusher;
    private final PushRules pushRules;
    private final CheckoutViews views;
    private final boolean wasUnderWay;

    public CheckoutWorkspace(Assignment assignment, TaskContext context, StepRunner steps) {
        this.assignment = assignment;
        this.context = context;
        this.tracker = new ChangeTracker(assignment, context);
        this.pusher = new CheckoutPush(assignment, context, steps, tracker);
        this.pushRules = pusher.prepare();
        this.views = new CheckoutViews(assignment, context, steps, tracker);
        this.wasUnderWay = context.journal()
                .once(
                        "operation",
                        Boolean.class,
                        () -> GitFolders.of(assignment.project().root()).hasOperationUnderWay());
    }

    @Override
    public Workspace workspace() {
        return Workspace.inPlace(assignment.project());
    }

    @Override
    public Map<String, String> gitVariables() {
        return PushGuard.install(
                context.journal().hooksFolder(),
                workspace().folder(),
                assignment.reviewer().isPresent() ? pushRules.forbiddingAll() : pushRules,
                context.services().bash());
    }

    @Override
    public Optional<Guard> guard() {
        List<String> keys = context.services().rules().words(Section.GUARDED_KEYS);
        Path root = workspace().folder();
        return Optional.of(new Guard(
                GitFolders.of(root).trusted(root),
                keys,
                context.services().git().file()));
    }

    @Override
    public SortedSet<String> usersFiles() {
        return tracker.usersFiles();
    }

    @Override
    public boolean needsNoTurn() {
        return CheckoutPush.wasLeftUnpushed(context.journal()) && tracker.recount();
    }

    @Override
    public boolean hasBegun(String turn) {
        return tracker.hasBegun(turn);
    }

    @Override
    public <T> T duringTurn(String name, Job job, Supplier<T> turn) {
        return views.watchingPackages(name, () -> tracker.during(name, job, turn));
    }

    @Override
    public Optional<CheckViews> views() {
        return Optional.of(views);
    }

    @Override
    public Optional<Objection> prepare(String label) {
        return assignment.oneRun() || assignment.agent().isEmpty()
                ? Optional.empty()
                : new UnfinishedWork(assignment, context, tracker)
                        .find(label, wasUnderWay)
                        .map(Objection::new);
    }

    @Override
    public Changes changes() {
        return tracker.changes();
    }

    @Override
    public String fingerprint() {
        return tracker.latest().tree() + tracker.latest().head();
    }

    @Override
    public DeliveryResult deliver(Verdict verdict, Function<String, Verdict> checkAgain) {
        tracker.finish();
        List<String> warnings = warningsOnUsersFiles();
        DeliveryResult result = pusher.deliver(verdict);
        warnings.addAll(result.warnings());
        return new DeliveryResult(result.verdict(), result.pushed(), warnings);
    }

    @Override
    public boolean wasDisturbed() {
        return tracker.wasDisturbed();
    }

    private List<String> warningsOnUsersFiles() {
        List<String> warnings = new ArrayList<>();
        Language language = assignment.language();
        List<String> takenAlong = tracker.takenAlong();
        if (!takenAlong.isEmpty()) {
            warnings.add(language.say("git.tookAlong", takenAlong.size(), list(takenAlong)));
        }
        List<String> replaced = tracker.replacedIgnoredFiles();
        if (!replaced.isEmpty() && assignment.agent().isPresent()) {
            warnings.add(language.say("undo.ignoredReplaced", context.journal().runId(), list(replaced)));
        }
        return warnings;
    }

    private static String list(List<String> files) {
        return Lines.shorten(String.join(", ", files), LIST_CHARS);
    }
}
