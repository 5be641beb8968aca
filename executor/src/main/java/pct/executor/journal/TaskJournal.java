package pct.executor.journal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import pct.executor.report.Activity;
import pct.executor.report.TaskReport;

/**
 * One task's part of a run's journal. A task that is resumed runs its code again from the top, and each step whose
 * result is on record returns that result instead of being taken. A task that is reopened starts a new <em>pass</em>,
 * with no steps on record.
 */
public final class TaskJournal {
    private static final String REPORT = "report";
    static final String ACTIVITY = "activity";

    private final Journal journal;
    private final Path runFolder;
    private final int number;

    TaskJournal(Journal journal, Path runFolder, int number) {
        this.journal = journal;
        this.runFolder = runFolder;
        this.number = number;
    }

    /** Its place in the plan, from 1. */
    public int number() {
        return number;
    }

    public String runId() {
        return String.valueOf(runFolder.getFileName());
    }

    public Path folder() {
        return runFolder.resolve(Integer.toString(number));
    }

    /** Where the jobs of this pass are. */
    public Path passFolder() {
        return pass() == 1 ? folder() : folder().resolve("pass-" + pass());
    }

    /** A step of this pass. */
    public <T> T step(String name, Class<T> type, Supplier<T> take) {
        return recorded(key(pass(), name), type, take);
    }

    /** A step that holds for all passes. */
    public <T> T once(String name, Class<T> type, Supplier<T> take) {
        return recorded(number + "/" + name, type, take);
    }

    public <T> Optional<T> findOnce(String name, Class<T> type) {
        return journal.get(number + "/" + name, type);
    }

    public boolean has(String name) {
        return journal.has(key(pass(), name));
    }

    public <T> Optional<T> find(String name, Class<T> type) {
        return journal.get(key(pass(), name), type);
    }

    /** A step's result in each pass so far, oldest first. */
    public <T> List<Optional<T>> inEachPass(String name, Class<T> type) {
        return IntStream.rangeClosed(1, pass())
                .mapToObj(pass -> journal.get(key(pass, name), type))
                .toList();
    }

    public void put(String name, Object value) {
        journal.put(key(pass(), name), value);
    }

    public void note(Activity activity) {
        put(ACTIVITY, activity);
    }

    public Optional<Activity> activity() {
        return find(ACTIVITY, Activity.class);
    }

    public void end(TaskReport report) {
        put(REPORT, report);
    }

    public Optional<TaskReport> report() {
        return find(REPORT, TaskReport.class);
    }

    /** The reports of all passes that have ended. */
    public List<TaskReport> reports() {
        return inEachPass(REPORT, TaskReport.class).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    void reopen() {
        journal.put(number + "/pass", pass() + 1);
    }

    private int pass() {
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
