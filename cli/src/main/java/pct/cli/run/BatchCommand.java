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
import org.jspecify.annotations.Nullable;
import pct.cli.call.OptionValues;
import pct.cli.print.Console;
import pct.executor.Planner;
import pct.executor.journal.Request;
import pct.executor.journal.TemporalServer;
import pct.router.Plan;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.rules.text.TextFile;
import pct.taskfiles.Format;
import pct.taskfiles.TaskFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Run the tasks of a file: text, Markdown, CSV, YAML or JSON.", sortOptions = false)
public final class BatchCommand implements Callable<Integer> {
    private static final int MAX_JOBS = 64;
    private static final int MAX_CLUSTER_JOBS = 500;
    private static final int CLUSTER_JOBS = 100;

    private final Planner planner;
    private final RunDriver driver;
    private final Console console;

    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "The task file. A dash reads it from standard input.")
    @Nullable
    String taskFile;

    @Option(
            names = "--repos",
            paramLabel = "FILE",
            description = "In place of a task file: a list of repositories, one on each line.")
    @Nullable
    String repos;

    @Option(names = "--instruction", paramLabel = "TEXT", description = "What to do in each repository of --repos.")
    @Nullable
    String instruction;

    @Option(names = "--dry-run", description = "Check the file, show the plan and run nothing.")
    boolean dryRun;

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            description = "Work in this many projects at a time (default 1; on a cluster, 100).")
    @Nullable
    String jobs;

    @Option(
            names = "--temporal",
            paramLabel = "HOST:PORT",
            description = "Have the machines that run `pct worker` do the tasks.")
    @Nullable
    String temporal;

    @Option(names = "--keep-sessions", description = "Leave open the sessions of projects whose tasks succeeded.")
    boolean keepSessions;

    @Option(
            names = "--format",
            paramLabel = "FORM",
            description = "text, markdown, csv, yaml or json (default: by the file's name and content).")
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
        Request.Batch batch = new Request.Batch(
                jobs(),
                keepSessions,
                OptionValues.convert(
                        "--temporal", temporal, address -> TemporalServer.at(address, console.environment())));
        PlanRunner runner = new PlanRunner(driver, plan(), options, Optional.of(batch));
        return dryRun ? runner.preview() : runner.run();
    }

    private Plan plan() {
        String file = file();
        Path here = console.environment().workingDirectory();
        Path path = here.resolve(file);
        boolean piped = file.equals("-");
        String name = piped ? "standard input" : file;
        Optional<Format> form = OptionValues.convert("--format", format, BatchCommand::format);
        Optional<Charset> charset = OptionValues.convert("--encoding", encoding, BatchCommand::charset);
        try (InputStream bytes = piped ? console.in() : Files.newInputStream(path)) {
            // A pipe, as in <(…), is in no folder.
            Path base = !piped && Files.isRegularFile(path)
                    ? requireNonNull(path.toRealPath().getParent())
                    : here;
            TaskFiles files = planner.taskFiles(base, options.project(), options::addTo);
            String text = TextFile.read(name, bytes, charset);
            if (instruction != null) {
                return files.planForEach(name, text, instruction);
            }
            return form.map(given -> files.plan(name, text, given)).orElseGet(() -> files.plan(name, text));
        } catch (CharacterCodingException e) {
            throw PctException.badInput(
                            "cli.wrongEncoding", piped ? Message.of("cli.standardInput") : file, charset.orElse(UTF_8))
                    .causedBy(e);
        } catch (IOException e) {
            throw FileAction.READ.failure(path, e);
        }
    }

    /** The task file, or the list of repositories. */
    private String file() {
        if (repos == null && instruction == null && taskFile != null) {
            return taskFile;
        }
        if (repos == null || instruction == null || taskFile != null) {
            throw PctException.badInput("cli.fileOrRepos");
        }
        if (format != null || options.project().isPresent()) {
            throw PctException.badInput("cli.contradiction", "--repos", format != null ? "--format" : "--project");
        }
        return repos;
    }

    private int jobs() {
        return temporal == null
                ? OptionValues.number("--jobs", jobs, 1, MAX_JOBS).orElse(1)
                : OptionValues.number("--jobs", jobs, 1, MAX_CLUSTER_JOBS).orElse(CLUSTER_JOBS);
    }

    private static Format format(String name) {
        return Format.named(name).orElseThrow(() -> PctException.badInput("cli.badFormat", name));
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw PctException.badInput("cli.badEncoding", name).causedBy(unknown);
        }
    }
}
