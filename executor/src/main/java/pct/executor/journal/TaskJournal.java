package pct.executor.journal;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.executor.report.Activity;
import pct.executor.report.Changes;
import pct.executor.report.Placement;
import pct.executor.report.PullRequestLink;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.executor.report.Work;
import pct.router.Task;
import pct.workspace.project.Lane;

/**
 * One task's part of a run's journal. A resumed task runs its code again from the start, and each step that has a
 * recorded result returns that result instead of running. A reopened task starts a new <em>pass</em>, with no recorded
 * steps.
 */
public final class TaskJournal {
    private static final String REPORT = "report";
    private static final String ACTIVITY = "activity";
    private static final String STARTED = "started";
    private static final String NEW_SESSION = "session";
    private static final String PLACEMENT = "placement";
    private static final String PULL_REQUEST = "pullRequest";
    private static final String LANE = "lane";

    private final Journal journal;
    private final Path runFolder;
    private final int number;

    TaskJournal(Journal journal, Path runFolder, int number) {
        this.journal = journal;
        this.runFolder = runFolder;
        this.number = number;
    }

    /** Its position in the plan, from 1. */
    public int number() {
        return number;
    }

    public String runId() {
        return String.valueOf(runFolder.getFileName());
    }

    public Path folder() {
        return runFolder.resolve(Integer.toString(number));
    }

    /** The images that came with the run's message. */
    public List<Path> images() {
        return Images.keptIn(runFolder);
    }

    /** Where the jobs of this pass are. */
    public Path passFolder() {
        return folderOf(pass());
    }

    /** The git hooks under which this pass's agents work. They are removed when it ends. */
    public Path hooksFolder() {
        return passFolder().resolve("hooks");
    }

    public Path folderOf(int pass) {
        return pass == 1 ? folder() : folder().resolve("pass-" + pass);
    }

    /** A step of this pass. */
    public <T> T step(String name, Class<T> type, Supplier<T> take) {
        return recorded(key(pass(), name), type, take);
    }

    /** A step of this pass that has no result. */
    public void doOnce(String name, Runnable action) {
        step(name, Boolean.class, () -> {
            action.run();
            return true;
        });
    }

    /** A step whose result is shared by all passes. */
    public <T> T once(String name, Class<T> type, Supplier<T> take) {
        return recorded(number + "/" + name, type, take);
    }

    public boolean has(String name) {
        return journal.has(key(pass(), name));
    }

    public <T> Optional<T> find(String name, Class<T> type) {
        return journal.get(key(pass(), name), type);
    }

    public <T> Optional<T> inPass(int pass, String name, Class<T> type) {
        return journal.get(key(pass, name), type);
    }

    /** A step's results in the passes so far, oldest first. */
    public <T> Stream<T> inEachPass(String name, Class<T> type) {
        return IntStream.rangeClosed(1, pass()).boxed().flatMap(pass -> inPass(pass, name, type).stream());
    }

    public void put(String name, Object value) {
        journal.put(key(pass(), name), value);
    }

    /** A value that stands until any pass replaces it. */
    public void putLasting(String name, Object value) {
        journal.put(number + "/" + name, value);
    }

    public <T> Optional<T> findLasting(String name, Class<T> type) {
        return journal.get(number + "/" + name, type);
    }

    /** Absent unless the task has worked in a private workspace. */
    public Optional<Placement> placement() {
        return findLasting(PLACEMENT, Placement.class);
    }

    public void note(Placement placement) {
        putLasting(PLACEMENT, placement);
    }

    public Optional<PullRequestLink> pullRequest() {
        return findLasting(PULL_REQUEST, PullRequestLink.class);
    }

    public void note(PullRequestLink link) {
        putLasting(PULL_REQUEST, link);
    }

    /** Another task of the same run. */
    public TaskJournal ofTask(int other) {
        return new TaskJournal(journal, runFolder, other);
    }

    /** Notes that the task has made its project's session. */
    public void noteNewSession(String id) {
        put(NEW_SESSION, id);
    }

    /** The last session that any pass has made. */
    public Optional<String> newSession() {
        return inEachPass(NEW_SESSION, String.class).reduce((earlier, later) -> later);
    }

    public void noteLane(Lane lane) {
        put(LANE, lane.name());
    }

    /** The lane of this pass, once it has been scheduled. */
    public Optional<Lane> lane() {
        return find(LANE, String.class).map(Lane::new);
    }

    /** Whether its first pass began in place, as every task of a version without lanes did. */
    public boolean beganInPlace() {
        return inPass(1, LANE, String.class)
                .map(name -> new Lane(name).equals(Lane.REPOSITORY))
                .orElseGet(() -> journal.has(key(1, STARTED)));
    }

    public void note(Activity activity) {
        put(ACTIVITY, activity);
    }

    public Optional<Activity> activity() {
        return find(ACTIVITY, Activity.class);
    }

    /** When this pass began. The first call records the current time. */
    public Instant start(Clock clock) {
        return step(STARTED, Instant.class, clock::instant);
    }

    /** When a pass began, if it has. */
    public Optional<Instant> startOf(int pass) {
        return inPass(pass, STARTED, Instant.class);
    }

    /** {@code shown} is the redacted task. */
    public TaskState state(Task shown) {
        return report().<TaskState>map(ended -> ended)
                .orElseGet(() -> new TaskState.Open(shown, activity(), find(STARTED, Instant.class)));
    }

    /** The number of the task whose state a key of the journal changes. */
    static Optional<Integer> changedBy(String key) {
        return Optional.of(key)
                .filter(it -> it.endsWith("/" + ACTIVITY) || it.endsWith("/" + REPORT))
                .map(it -> Integer.parseInt(it.substring(0, it.indexOf('/'))));
    }

    /** Whether this pass has begun and not ended. */
    public boolean isUnderWay() {
        return has(STARTED) && !has(REPORT);
    }

    public void end(TaskReport report) {
        put(REPORT, report);
    }

    public Optional<TaskReport> report() {
        return find(REPORT, TaskReport.class);
    }

    /** Of the passes that have ended, oldest first. */
    public Stream<TaskReport> reports() {
        return inEachPass(REPORT, TaskReport.class);
    }

    /** Of the pass before this one. */
    public Optional<TaskReport> previousReport() {
        return inPass(pass() - 1, REPORT, TaskReport.class);
    }

    /** Of any pass, once it has ended. */
    Optional<TaskReport> reportOf(int pass) {
        return inPass(pass, REPORT, TaskReport.class);
    }

    void putInNextPass(String name, Object value) {
        journal.put(key(pass() + 1, name), value);
    }

    /** What the passes that have ended did to the project. */
    public Changes changesSoFar() {
        return reports()
                .flatMap(report -> report.work().stream())
                .map(Work::changes)
                .reduce(Changes.NONE, (earlier, later) -> later);
    }

    void reopen() {
        journal.put(number + "/pass", pass() + 1);
    }

    /** From 1. */
    public int pass() {
        return journal.get(number + "/pass", Integer.class).orElse(1);
    }

    private String key(int pass, String name) {
        return number + "/" + pass + "/" + name;
    }

    private <T> T recorded(String key, Class<T> type, Supplier<T> take) {
        return journal.get(key, type).orElseGet(() -> {
            T result = take.get();
            journal.put(key, result);
            return result;
        });
    }
}
