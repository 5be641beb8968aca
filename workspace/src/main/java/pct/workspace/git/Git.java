package pct.workspace.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.process.Completed;
import pct.system.process.GitVariables;
import pct.system.process.Program;
import pct.system.state.PrivateFiles;

/** The git program, made safe to run in any repository from any caller. */
public final class Git {

    // Read operations must not run the repository's hooks or write to the repository.
    private static final List<String> OPTIONS = List.of(
            "--no-optional-locks",
            "-c",
            "core.hooksPath=/dev/null",
            "-c",
            "core.fsmonitor=false",
            "-c",
            "core.splitIndex=false");

    private final Program program;
    private final List<String> options;

    public Git(Environment environment) {
        this(
                Program.require("git", environment)
                        .keeping(name -> !GitVariables.namesRepository(name))
                        .with(Map.of("GIT_TERMINAL_PROMPT", "0"))
                        .within(Duration.ofMinutes(10)),
                OPTIONS);
    }

    private Git(Program program, List<String> options) {
        this.program = program;
        this.options = options;
    }

    public boolean isClean(Path root) {
        return run(root, "status", "--porcelain").isEmpty();
    }

    public boolean tracks(Path root, String file) {
        return !run(root, "ls-files", "--", file).isEmpty();
    }

    public Git with(Map<String, String> variables) {
        return new Git(program.with(variables), options);
    }

    /** New objects go to an owner-only folder, and the repository's own can still be read. */
    public Git writingObjectsTo(Path objects, Path root) {
        lend(GitFolders.of(root).common().resolve("objects"), objects);
        return setting(List.of("core.sharedRepository=0600")).with(Map.of("GIT_OBJECT_DIRECTORY", objects.toString()));
    }

    /** Adds {@code alternate} to the alternates of an object folder, so that its objects can be read from there. */
    public static void lend(Path alternate, Path objects) {
        Path file = PrivateFiles.folder(objects.resolve("info")).resolve("alternates");
        String listed = PrivateFiles.read(file).orElse("");
        if (listed.lines().noneMatch(alternate.toString()::equals)) {
            PrivateFiles.write(file, listed + alternate + "\n");
        }
    }

    /** With more settings, each written as {@code key=value}. */
    public Git setting(List<String> settings) {
        return new Git(
                program,
                Stream.concat(options.stream(), settings.stream().flatMap(each -> Stream.of("-c", each)))
                        .toList());
    }

    /** For a repository that an agent may have made, whose filters would run outside the agent's sandbox. */
    public Git withoutFiltersOf(Path root) {
        return setting(config(root).keySet().stream()
                .filter(key -> key.startsWith("filter."))
                .map(key -> key + (key.endsWith(".required") ? "=false" : "="))
                .toList());
    }

    /** The settings in force in a repository. Sections and names are in lower case. */
    public Map<String, String> config(Path root) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (String entry : entries(text(run(root, "config", "--list", "-z")))) {
            String[] parts = entry.split("\n", 2);
            settings.put(parts[0], parts[parts.length - 1]);
        }
        return settings;
    }

    /** The files from which a repository's settings come, includes too. */
    public Set<Path> configFiles(Path root) {
        List<String> entries = entries(text(run(root, "config", "--list", "--show-origin", "--name-only", "-z")));
        return entries.stream()
                .filter(entry -> entry.startsWith("file:"))
                .distinct()
                .map(entry -> LocalFiles.realPath(root.resolve(entry.substring("file:".length()))))
                .collect(toSet());
    }

    /** For a command that runs in a terminal, with the repository's hooks. */
    public Path file() {
        return program.file();
    }

    /** The folder from which git takes the repository's hooks. */
    public Path hooksFolder(Path root) {
        return root.resolve(text(new Git(program, List.of()).run(root, "rev-parse", "--git-path", "hooks"))
                        .strip())
                .normalize();
    }

    public List<String> remotes(Path root) {
        return text(run(root, "remote")).lines().toList();
    }

    /** Packs these objects, and all that they lead to and the others do not, into files whose paths start with {@code prefix}. */
    public void pack(Path root, Collection<String> ids, Collection<String> others, Path prefix) {
        feed(
                root,
                Commits.range(ids, others),
                "pack-objects",
                "-q",
                "--revs",
                "--non-empty",
                "--window=0",
                prefix.toString());
    }

    /** The commit that a name stands for. */
    public Optional<String> commit(Path root, String name) {
        return answer(root, "rev-parse", "--quiet", "--verify", name + "^{commit}");
    }

    /** The branch that is checked out; absent when HEAD is detached. */
    public Optional<String> branch(Path root) {
        return answer(root, "symbolic-ref", "--quiet", "HEAD").map(ref -> ref.replaceFirst("^refs/heads/", ""));
    }

    /** A command's one line of output, if it succeeds. */
    public Optional<String> answer(Path root, String... arguments) {
        return Optional.of(attempt(root, "", arguments))
                .filter(Completed::succeeded)
                .map(result -> text(result.output()).strip());
    }

    public boolean succeeds(Path root, String input, String... arguments) {
        return attempt(root, input, arguments).succeeded();
    }

    public String run(Path root, String... arguments) {
        return feed(root, "", arguments);
    }

    /** Input and output are raw, a character for each byte, because a file's name need not be UTF-8. */
    public String feed(Path root, String input, String... arguments) {
        Completed result = attempt(root, input, arguments);
        if (!result.succeeded()) {
            throw PctException.of(ErrorKind.TOOL_FAILED, "git.failed", arguments[0], root, result.complaint());
        }
        return result.output();
    }

    public Completed attempt(Path root, String input, String... arguments) {
        return program.run(
                root,
                Stream.concat(options.stream(), Stream.of(arguments)).toList(),
                input,
                StandardCharsets.ISO_8859_1);
    }

    public static String raw(String path) {
        return new String(path.getBytes(UTF_8), StandardCharsets.ISO_8859_1);
    }

    /** Decodes a raw path for display. */
    public static String text(String raw) {
        return new String(raw.getBytes(StandardCharsets.ISO_8859_1), UTF_8);
    }

    /** Splits the output of {@code -z}. */
    public static List<String> entries(String output) {
        return output.isEmpty() ? List.of() : List.of(output.split("\0"));
    }
}
