package pct.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.cli.call.OptionValues;
import pct.cli.print.Console;
import pct.executor.Planner;
import pct.executor.journal.Request;
import pct.executor.report.PlanText;
import pct.router.Plan;
import pct.router.batch.Format;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.rules.text.TextFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Run the tasks of a file: text with a message on each line, YAML or JSON.", sortOptions = false)
public final class BatchCommand implements Callable<Integer> {
    private static final int MAX_JOBS = 64;

    private final Planner planner;
    private final RunDriver driver;
    private final Console console;

    @Parameters(paramLabel = "FILE", description = "The task file. A dash reads it from standard input.")
    String file = "";

    @Option(names = "--dry-run", description = "Check the file, show the plan and run nothing.")
    boolean dryRun;

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            description = "Work in this many projects at a time (default 1).")
    String jobs = "1";

    @Option(names = "--keep-sessions", description = "Leave open the sessions of projects whose tasks succeeded.")
    boolean keepSessions;

    @Option(names = "--format", paramLabel = "FORM", description = "text, yaml or json (default: by the file's name).")
    @Nullable
    String format;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "Such as GBK (default: UTF-8, or UTF-16 with a byte-order mark).")
    @Nullable
    String encoding;

    @Mixin
    WorkOptions options;

    public BatchCommand(Planner planner, RunDriver driver, Console console) {
        this.planner = planner;
        this.driver = driver;
        this.console = console;
    }

    @Override
    public Integer call() {
        options.requireValid();
        Request.Batch batch = new Request.Batch(jobs(), keepSessions);
        PlanRunner runner = new PlanRunner(driver, plan(), options, Optional.of(batch));
        return dryRun ? runner.show(PlanText::explain) : runner.run();
    }

    private Plan plan() {
        Path here = console.environment().workingDirectory();
        Path path = here.resolve(file);
        boolean piped = file.equals("-");
        String name = piped ? "standard input" : file;
        Format form =
                OptionValues.convert("--format", format, BatchCommand::format).orElse(Format.of(file));
        Optional<Charset> charset = OptionValues.convert("--encoding", encoding, BatchCommand::charset);
        try (InputStream bytes = piped ? console.in() : Files.newInputStream(path)) {
            // A pipe, as in <(…), is in no folder.
            Path base = !piped && Files.isRegularFile(path)
                    ? requireNonNull(path.toRealPath().getParent())
                    : here;
            return planner.taskFiles(base, options.project()).plan(name, TextFile.read(name, bytes, charset), form);
        } catch (CharacterCodingException e) {
            throw PctException.badInput(
                            "cli.wrongEncoding", piped ? Message.of("cli.standardInput") : file, charset.orElse(UTF_8))
                    .causedBy(e);
        } catch (IOException e) {
            throw FileAction.READ.failure(path, e);
        }
    }

    private int jobs() {
        return OptionValues.number("--jobs", jobs, 1, MAX_JOBS).orElseThrow();
    }

    private static Format format(String name) {
        return Stream.of(Format.values())
                .filter(form -> form.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> PctException.badInput("cli.badFormat", name));
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw PctException.badInput("cli.badEncoding", name).causedBy(unknown);
        }
    }
}
