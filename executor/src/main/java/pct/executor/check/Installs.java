package pct.executor.check;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import pct.checks.CheckRun;
import pct.checks.CommandRun;
import pct.checks.setup.Dependencies;
import pct.checks.setup.Ecosystem;
import pct.checks.setup.PackageManager;
import pct.executor.journal.TaskJournal;
import pct.executor.step.Assignment;
import pct.executor.step.ConfinedSteps;
import pct.executor.step.Services;
import pct.executor.step.WorkFolder;
import pct.executor.verify.InstallRun;
import pct.rules.Section;
import pct.system.state.PrivateFiles;
import pct.workspace.git.RepoPath;
import pct.workspace.work.FolderKinds;

/** Keeps the packages in a task's folder in line with the manifests that a check is to see. */
final class Installs {
    private final Assignment assignment;
    private final Services services;
    private final TaskJournal journal;
    private final ConfinedSteps confined;
    private final CheckViews views;
    private final Optional<String> configured;
    private final List<String> startManifests;
    /** The user's, whose packages a workspace starts with. */
    private final List<Dependencies> inCheckout;
    /** The digests of the manifests for which the packages in the folder are, by {@link Dependencies#key}. */
    private final Map<String, String> installed = new HashMap<>();

    private final Set<String> tried = new HashSet<>();
    private final Set<String> dueInCheckout = new LinkedHashSet<>();
    private Optional<InstallRun> failure = Optional.empty();
    private Optional<InstallRun> cancelled = Optional.empty();
    private boolean hasHadTurn;
    private boolean lacksPackages;
    private boolean hasOtherPackages;

    private record Scan(List<Dependencies> all) {}

    Installs(ConfinedSteps confined, CheckViews views) {
        this.assignment = confined.assignment();
        this.services = confined.context().services();
        this.journal = confined.context().journal();
        this.confined = confined;
        this.views = views;
        this.configured = assignment.settings().setup();
        this.startManifests = manifestsAmong(views.startFiles());
        this.inCheckout = journal.once(
                        "dependencies",
                        Scan.class,
                        () -> read(assignment.project().root()))
                .all();
        forget();
    }

    /** Before the first turn, so that the agent can run the tests too. */
    void ahead() {
        List<Dependencies> now = scan("0-setup", views.folder());
        boolean hasNone = configured.isPresent() && journal.step("0-setup/none", Boolean.class, this::hasNoPackages);
        List<Dependencies> due = now.stream()
                .filter(each -> isStale(each) && !isChangedByTask(each))
                .toList();
        if (hasNone || !due.isEmpty()) {
            lacksPackages = hasNone || due.stream().anyMatch(Dependencies::missing);
            failure = install("0-setup", CheckViews.View.WITH_USERS_WORK, due, false);
        }
    }

    /** Installs what the work now names, and takes the lockfiles into it. Returns the install that has failed. */
    Optional<InstallRun> afterTurn(String label) {
        hasHadTurn = assignment.agent().isPresent();
        if (!assignment.inPlace() && !views.touchedPackages().isEmpty()) {
            forget();
        }
        List<Dependencies> due = scan(label + "-setup", views.folder()).stream()
                .filter(each ->
                        isChangedByTask(each) && (differs(each) || (each.missing() && !tried.contains(each.key()))))
                .filter(each -> configured.isPresent()
                        || (each.installer().isPresent() && (assignment.check().isPresent() || each.locked())))
                .toList();
        if (due.isEmpty()) {
            return Optional.empty();
        }
        failure = Optional.empty();
        return install(label + "-setup", CheckViews.View.WITH_USERS_WORK, due, true);
    }

    /** Shows a view, with its packages. Its manifests may lack the user's uncommitted edits, or have a branch's. */
    void show(CheckViews.View view, String step) {
        views.show(view, step);
        List<Dependencies> due = scan(step, views.folder()).stream()
                .filter(each -> isStale(each) && (differs(each) || !tried.contains(each.key())))
                .toList();
        if (!due.isEmpty()) {
            failure = install(step + "-setup", view, due, false);
            views.show(view, step + "-installed");
        }
    }

    /** After a failure that an install may mend, runs each that has not been tried. Returns whether there was one. */
    boolean afterFailure(String step, CheckRun run) {
        boolean lacksSomething = run.result() == CommandRun.Result.CANNOT_START
                || missingPackagesIn(run).findAny().isPresent();
        if (configured.isPresent() ? !tried.isEmpty() : !lacksSomething) {
            return false;
        }
        List<Dependencies> now = scan(step, views.folder());
        List<Dependencies> due = new ArrayList<>(now.stream()
                .filter(each -> hasOwnFolder(each)
                        && (each.folder().isEmpty() || each.missing())
                        && !each.digest().isEmpty()
                        && !tried.contains(each.key()))
                .toList());
        // A project with no manifest at all still needs pytest.
        Dependencies runner = new Dependencies(
                "", Ecosystem.PYTHON, Optional.of(PackageManager.PIP), "", false, false, false, Set.of());
        boolean onlyRunner = due.isEmpty()
                && !tried.contains(runner.key())
                && run.failedOutput().stream().anyMatch(line -> line.endsWith("No module named pytest"));
        if (due.isEmpty() && !onlyRunner && configured.isEmpty()) {
            return false;
        }
        Optional<InstallRun> failed = install(step, CheckViews.View.RESULT, onlyRunner ? List.of(runner) : due, false);
        failure = onlyRunner ? failure : failed;
        return failed.isEmpty();
    }

    /** Gives a side copy the packages for its own manifests, and those that the task's folder turned out to lack. */
    void fill(String step, WorkFolder side) {
        Map<String, String> copied = assignment.inPlace() ? installed : digests(inCheckout);
        List<Dependencies> due = scan(step, side).stream()
                .filter(each -> configured.isPresent()
                        || (hasOwnFolder(each) && (each.folder().isEmpty() || tried.contains(each.key()))))
                .filter(each -> each.missing()
                        || !each.digest().equals(copied.getOrDefault(each.key(), ""))
                        || (!assignment.inPlace() && wasLacking(each)))
                .toList();
        if (!due.isEmpty() || (configured.isPresent() && !tried.isEmpty())) {
            run(step, side, due, false);
        }
    }

    /** The failed install that the work did not cause, if a check has failed for want of it or has passed on other packages. */
    Optional<InstallRun> failureBehind(CheckRun run) {
        return failure.filter(install -> (!run.failed() && hasOtherPackages)
                || run.result() == CommandRun.Result.CANNOT_START
                || (run.failed()
                        && (configured.isPresent()
                                || (lacksPackages && run.counts().isEmpty())))
                || missingPackagesIn(run)
                        .anyMatch(name -> lacksPackages
                                || String.join("\n", install.output()).contains(name)));
    }

    /** Whether the work leaves the manifests alone. */
    boolean isUnchanged() {
        return manifestsAmong(views.changedFiles()).isEmpty();
    }

    Optional<InstallRun> cancelled() {
        return cancelled;
    }

    /** The commands that have installed what the user's checkout lacks. */
    List<String> dueInCheckout() {
        return assignment.inPlace() ? List.of() : List.copyOf(dueInCheckout);
    }

    private Optional<InstallRun> install(String name, CheckViews.View view, List<Dependencies> due, boolean updates) {
        views.show(view, name);
        Optional<InstallRun> failed = views.duringInstall(name, updates, () -> run(name, views.folder(), due, updates));
        Set<String> keys = due.stream().map(Dependencies::key).collect(toSet());
        hasOtherPackages =
                failed.isPresent() && due.stream().anyMatch(each -> each.outdated() || differsFromCheckout(each));
        configured.ifPresent(tried::add);
        tried.addAll(keys);
        // A failed update is tried again after the next turn. Any other failure would only be repeated.
        if (failed.isEmpty() || !updates) {
            installed.putAll(digests(
                    updates
                            ? scan(name + "/after", views.folder()).stream()
                                    .filter(each -> keys.contains(each.key()))
                                    .toList()
                            : due));
        } else {
            keys.forEach(key -> installed.put(key, "unknown"));
        }
        if (failed.isEmpty() && (updates || due.stream().noneMatch(this::differsFromCheckout))) {
            configured.ifPresentOrElse(
                    command -> {
                        // A project with no folder of packages may need none, so only a manifest can tell.
                        if (!due.isEmpty()) {
                            dueInCheckout.add(command);
                        }
                    },
                    () -> due.stream()
                            .filter(Installs::hasOwnFolder)
                            .forEach(each -> dueInCheckout.add(each.command())));
        }
        return failed;
    }

    private Optional<InstallRun> run(String name, WorkFolder folder, List<Dependencies> due, boolean updates) {
        InstallSteps steps =
                new InstallSteps(confined, hasHadTurn || !views.changedFiles().isEmpty(), views.changedFiles());
        Optional<InstallRun> failed = configured
                .map(command -> steps.configured(name, command, due, folder))
                .filter(InstallRun::failed);
        for (int i = 0; configured.isEmpty() && failed.isEmpty() && i < due.size(); i++) {
            Dependencies each = due.get(i);
            // A project that does without a lockfile gets none.
            boolean locks = updates
                    && (each.locked()
                            || inCheckout.stream()
                                    .filter(old -> old.key().equals(each.key()))
                                    .allMatch(Dependencies::locked));
            List<String> removed = inCheckout.stream()
                    .filter(old -> updates && old.key().equals(each.key()))
                    .flatMap(old -> old.names().stream())
                    .filter(not(each.names()::contains))
                    .sorted()
                    .toList();
            failed = Optional.of(steps.detected(i == 0 ? name : name + "-" + (i + 1), each, locks, removed, folder))
                    .filter(InstallRun::failed);
        }
        failed.filter(run -> run.ending().isCancellation()).ifPresent(run -> cancelled = Optional.of(run));
        return failed;
    }

    private void forget() {
        installed.clear();
        installed.putAll(digests(inCheckout));
        tried.clear();
    }

    /** Cargo and Go fetch what they lack as they build. */
    static boolean hasOwnFolder(Dependencies each) {
        return each.installer().isPresent()
                && (each.ecosystem() == Ecosystem.NODE || each.ecosystem() == Ecosystem.PYTHON);
    }

    private boolean isStale(Dependencies each) {
        return each.folder().isEmpty()
                && (configured.isPresent() || hasOwnFolder(each))
                && (each.missing() || differs(each));
    }

    private boolean wasLacking(Dependencies each) {
        return tried.contains(each.key()) && !isChangedByTask(each);
    }

    private boolean differs(Dependencies each) {
        return !each.digest().equals(installed.getOrDefault(each.key(), ""));
    }

    private boolean differsFromCheckout(Dependencies each) {
        return !each.digest().equals(digests(inCheckout).getOrDefault(each.key(), ""));
    }

    private boolean isChangedByTask(Dependencies each) {
        return differsFromCheckout(each)
                && views.changedFiles().stream()
                        .anyMatch(file -> file.startsWith(each.folder())
                                && Ecosystem.of(file).equals(Optional.of(each.ecosystem())));
    }

    private boolean hasNoPackages() {
        Path folder = views.folder().path();
        FolderKinds kinds = new FolderKinds(services.rules());
        return PrivateFiles.list(folder).stream()
                .noneMatch(path -> kinds.isDependency(RepoPath.relative(folder, path)));
    }

    private Stream<String> missingPackagesIn(CheckRun run) {
        return run.failedOutput().stream()
                .flatMap(line ->
                        services.rules().find(Section.MISSING_PACKAGES, line).map(hit -> hit.partOf(line)).stream());
    }

    private List<Dependencies> scan(String step, WorkFolder folder) {
        return journal.step(step + "/dependencies", Scan.class, () -> read(folder.path()))
                .all();
    }

    private Scan read(Path folder) {
        Set<String> files = new TreeSet<>(startManifests);
        files.addAll(manifestsAmong(views.changedFiles()));
        return new Scan(Dependencies.in(folder, files, assignment.project().root(), services.environment()));
    }

    private static List<String> manifestsAmong(Collection<String> files) {
        return files.stream().filter(file -> Ecosystem.of(file).isPresent()).toList();
    }

    private static Map<String, String> digests(List<Dependencies> all) {
        return all.stream().collect(toMap(Dependencies::key, Dependencies::digest));
    }
}
