package pct.cli.print;

import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import pct.executor.report.Activity;
import pct.executor.report.ProgressTable;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.rules.config.Environment;
import pct.rules.message.Language;
import pct.system.log.Columns;
import pct.system.log.Lines;
import pct.system.log.Log;
import pct.system.process.ScreenSize;
import pct.system.waiting.Signals;

/** Progress as a table on the alternate screen. Once every task has ended, its last frame is left on the main screen. */
final class LiveTable implements ProgressView {
    private static final long FRAME_MILLIS = 250;
    private static final int TAIL_LINES = 200;

    private final Console console;
    private final Environment environment;
    private final boolean coloured;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final List<TaskState> tasks = new ArrayList<>();
    private final Map<Path, Tail> tails = new HashMap<>();
    private Language language = Language.ENGLISH;
    private Optional<ScreenSize> size;
    private List<String> drawn = List.of();

    private record Tail(long length, Optional<String> line) {}

    public LiveTable(Console console, Environment environment, ScreenSize size) {
        this.console = console;
        this.environment = environment;
        this.size = Optional.of(size);
        this.coloured = environment.get("NO_COLOR").isEmpty();
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the timer.
    public synchronized void began(Report report) {
        language = report.plan().language();
        tasks.addAll(report.tasks());
        Signals.handle("WINCH", this::measure);
        Signals.handle("CONT", this::measure);
        Signals.handle("TSTP", this::suspend);
        timer.scheduleWithFixedDelay(this::draw, 0, FRAME_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public synchronized void changed(int number, TaskState state) {
        tasks.set(number - 1, state);
    }

    @Override
    public void failed(RuntimeException problem) {
        console.trace(problem);
    }

    @Override
    public synchronized void close() {
        if (timer.isShutdown()) {
            return;
        }
        timer.shutdown();
        console.screen().leave();
        // The row of an open task would soon be untrue. The report says where that task stands.
        if (!tasks.isEmpty() && tasks.stream().allMatch(TaskReport.class::isInstance)) {
            size.ifPresent(screen ->
                    console.screen().println(String.join("\n", table(screen.columns(), screen.rows())) + "\n"));
        }
    }

    /** In the background there is no size, and nothing is drawn. */
    private synchronized void measure() {
        size = ScreenSize.of(environment);
        drawn = List.of();
    }

    /** On Ctrl-Z, the shell gets the main screen back. */
    private synchronized void suspend() {
        console.screen().leave();
        size = Optional.empty();
        Signals.stopThisProcess(environment);
    }

    private synchronized void draw() {
        if (timer.isShutdown() || tasks.isEmpty() || size.isEmpty()) {
            return;
        }
        int columns = size.get().columns();
        int rows = size.get().rows();
        List<String> notes = Lines.last(console.screen().notes(), rows / 4);
        List<String> frame = new ArrayList<>(table(columns, rows - notes.size()));
        notes.forEach(note -> frame.add(Columns.cut(note, columns - 1)));
        if (!frame.equals(drawn) || !console.screen().isEntered()) {
            console.screen().draw(frame, rows);
            drawn = frame;
        }
    }

    private List<String> table(int columns, int rows) {
        return new ProgressTable(language, columns, rows, this::latest)
                .lines(tasks, Instant.now()).stream().map(this::painted).toList();
    }

    private String painted(ProgressTable.Line line) {
        String colour = switch (line.tone()) {
            case PLAIN -> "1";
            case FAINT -> "2";
            case BUSY -> "36";
            case GOOD -> "32";
            case WAITS_FOR_USER -> "33";
            case BAD -> "31";
        };
        return coloured ? "\033[" + colour + "m" + line.text() + "\033[0m" : line.text();
    }

    private String latest(Activity activity) {
        return activity.log().flatMap(this::lastLine).orElse(activity.line());
    }

    private Optional<String> lastLine(Path log) {
        long length = log.toFile().length();
        return tails.compute(
                        log,
                        (key, known) -> known != null && known.length() == length ? known : new Tail(length, read(log)))
                .line();
    }

    /** A secret may span several lines, so more than the last line is redacted. */
    private Optional<String> read(Path log) {
        return console.redactor()
                .apply(String.join("\n", new Log(log).lastLines(TAIL_LINES)))
                .lines()
                .filter(not(String::isBlank))
                .reduce((earlier, later) -> later)
                .map(Lines::oneLine);
    }
}
