package pct.executor.check;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.checks.CheckRun;
import pct.checks.CommandRun;
import pct.executor.journal.StoredValues;
import pct.executor.step.Assignment;
import pct.executor.step.Services;
import pct.rules.Section;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.workspace.git.RepoPath;
import pct.workspace.work.FolderKinds;

/** A project's latest runs of its check, by the files that they were given. */
record RememberedRuns(Assignment assignment, Services services) {
    private static final int KEPT = 8;
    /** Tests also fail for reasons outside the project, such as a database that is down. */
    private static final Duration VALID = Duration.ofHours(12);

    Optional<CheckRun> find(String files) {
        Path file = fileOf(files);
        return System.currentTimeMillis() - file.toFile().lastModified() < VALID.toMillis()
                ? StoredValues.read(file, CheckRun.class)
                : Optional.empty();
    }

    /** A run that lacked a program or something hidden says nothing about the files. */
    void remember(String files, CheckRun run) {
        if (run.isFinished() && run.need().isEmpty() && run.result() != CommandRun.Result.CANNOT_START) {
            PrivateFiles.folder(folder());
            StoredValues.write(
                    fileOf(files),
                    new CheckRun(run.commands().stream()
                            .map(command -> command.withOutput(
                                    command.failed() ? services.failures().essence(command.output()) : List.of()))
                            .toList()));
            PrivateFiles.list(folder()).stream()
                    .sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
                    .skip(KEPT)
                    .forEach(PrivateFiles::delete);
        }
    }

    /** The user may have mended a failure by an install, by a setting, or in a file that git ignores. */
    private Path fileOf(String files) {
        Path root = assignment.project().root();
        FolderKinds kinds = new FolderKinds(services.rules());
        String local = PrivateFiles.list(root).stream()
                .filter(path -> kinds.isDependency(RepoPath.relative(root, path))
                        || services.rules().finds(Section.ENV_FILES, String.valueOf(path.getFileName())))
                .flatMap(path -> Stream.of(path, path.resolve("bin")))
                .map(path -> path + " " + path.toFile().lastModified())
                .collect(joining());
        return folder().resolve(Ids.of(String.join(
                "\n",
                files,
                local,
                assignment.check().toString(),
                assignment.settings().setup().toString(),
                services.environment().get("PATH").orElse(""),
                services.confinement().describe(root))));
    }

    private Path folder() {
        return assignment.project().stateFolder().resolve("checks");
    }
}
