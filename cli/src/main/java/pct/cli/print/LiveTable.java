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
import pct.executor.report.TaskState;
import pct.rules.config.Environment;
import pct.rules.message.Language;
import pct.system.log.Columns;
import pct.system.log.Lines;
import pct.system.log.Log;
import pct.system.process.ScreenSize;
import pct.system.waiting.Signals;

/** Progress as a table that is redrawn over itself. Its last frame stays on the screen. */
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
    private List<ProgressTable.Line> drawn = List.of();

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
        Signals.handle("WINCH", () -> measure(false));
        Signals.handle("CONT", () -> measure(true));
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
        draw();
        timer.shutdown();
        if (!drawn.isEmpty()) {
            console.err().println();
            drawn = List.of();
        }
    }

    /** After Ctrl-Z the shell has written below the table, and in the background nothing may be drawn. */
    private synchronized void measure(boolean afterStop) {
        size = ScreenSize.of(environment);
        drawn = afterStop ? List.of() : drawn;
    }

    private synchronized void draw() {
        if (timer.isShutdown() || tasks.isEmpty() || size.isEmpty()) {
            return;
        }
        int columns = size.get().columns();
        List<ProgressTable.Line> frame =
                new ProgressTable(language, columns, size.get().rows(), this::latest).lines(tasks, Instant.now());
        if (frame.equals(drawn)) {
            return;
        }
        // A terminal that has become narrower has wrapped the old lines.
        int above = drawn.stream()
                .mapToInt(line -> 1 + Math.max(0, Columns.of(line.text()) - 1) / columns)
                .sum();
        // Line wrapping is off while drawing, in case the terminal shows a character wider than expected.
        StringBuilder out = new StringBuilder("\r\033[?7l").append(above == 0 ? "" : "\033[" + above + "A");
        frame.forEach(line -> out.append("\033[2K").append(painted(line)).append('\n'));
        console.err().append(out).append("\033[J\033[?7h").flush();
        drawn = frame;
    }

    private String painted(ProgressTable.Line line) {
        String colour = switch (line.tone()) {
            case PLAIN -> "1";
            case FAINT -> "2";
            case BUSY -> "36";
            case GOOD -> "32";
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
