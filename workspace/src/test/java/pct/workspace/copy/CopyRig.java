package pct.workspace.copy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import pct.rules.config.Environment;
import pct.system.process.Completed;
import pct.system.process.Program;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.workspace.git.Git;
import pct.workspace.project.Project;

/** A test of workspaces of one real repository, {@code ~/work/api}, with a scratch HOME. */
abstract class CopyRig {
    /** Lists each entry's name, type, mode, link and content. */
    private static final String LISTING = """
            find . -name .git -prune -o -print0 | perl -0 -ne '
              chomp; my $mode = (lstat)[2];
              my $text = -l $_ ? readlink : -f _ ? do { local $/; open my $file, "<", $_; <$file> } : "";
              printf "%s %o %s\\n", map({ s/([^ -~])/sprintf "%%%02x", ord $1/ger } $_), $mode, unpack "H*", $text' | sort
            """;

    @TempDir
    Path home;

    Path root;
    StateHome state;
    WorkspacePool pool;
    PrivateCopy copy;
    Baseline baseline;
    private int tasks;

    @BeforeEach
    final void createCheckout() throws IOException {
        home = home.toRealPath();
        PrivateFiles.write(
                home.resolve(".gitconfig"),
                "[user]\nname = test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n");
        root = PrivateFiles.folder(home.resolve("work/api"));
        useState(home.resolve("state"));
        user("""
                git init -q; mkdir src; echo one > src/a.txt; echo two > src/b.txt
                printf '%s\\n' node_modules/ .env .venv/ build/ > .gitignore
                git add -A; git commit -qm Start
                """);
    }

    final void useState(Path folder) {
        state = new StateHome(folder);
        state.create();
        pool = new WorkspacePool(state, environment(), Long.MAX_VALUE);
    }

    /** Ends the last task, and prepares a workspace for a new one. */
    final Path nextTask() {
        if (copy != null) {
            pool.release(copy.slot(), owner(tasks));
        }
        Project project = Project.at(root, state);
        tasks++;
        copy = new PrivateCopy(
                new Git(environment()), project, pool, pool.lease(project, owner(tasks), Optional.empty()));
        baseline = copy.prepare(Optional.empty());
        return copy.folder();
    }

    final Path owner(int task) {
        return state.runs().resolve("run/" + task);
    }

    /** Runs bash in the checkout, and returns what that prints. It must succeed. */
    final String user(String script) {
        return sh(root, environment(), script);
    }

    /** The same in the workspace, with the environment that an agent gets. */
    final String agent(String script) {
        return sh(copy.folder(), copy.environment(environment(), baseline.python()), script);
    }

    final String listing(Path folder) {
        return sh(folder, environment(), LISTING);
    }

    final void assertWorkspaceIsLikeCheckout() {
        assertThat(listing(copy.folder())).contains("./.gitignore").isEqualTo(listing(root));
        assertThat(agent("git status --porcelain")).isEqualTo(user("git status --porcelain"));
    }

    final Environment environment() {
        return new Environment(
                Map.of(
                        "HOME", home.toString(),
                        "PATH", Environment.ofThisProcess().get("PATH").orElseThrow(),
                        "GIT_CONFIG_NOSYSTEM", "1"),
                home,
                "022");
    }

    static String sh(Path folder, Environment environment, String script) {
        Completed result = Program.require("bash", environment)
                .within(Duration.ofMinutes(5))
                .run(folder, List.of("-ec", script));
        assertThat(result.exitCode()).as("%s: %s", script, result).isZero();
        return result.output().strip();
    }
}
