package pct.workspace.copy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pct.workspace.git.RepoPath;
import pct.workspace.mirror.FolderMirror;

/** A workspace that an earlier task has had. */
class ReuseTest extends CopyRig {
    private static final String CHANGES = """
            touch -r src/a.txt ~/time; echo ONE > src/a.txt; touch -r ~/time src/a.txt
            mkdir -p build/deep; echo out > build/deep/out; echo KEY=2 > .env; echo new > node_modules/dep/new.js
            chmod +x src/a.txt; chmod 400 .env; chmod 777 src; chmod 700 node_modules/dep
            rm -r src; echo file > src; rm .env; mkdir .env
            mv src old; mv node_modules/dep src; mv old node_modules/dep
            rm -r src; mkdir src; echo other > src/c.txt
            mv src/a.txt swap; mv src/b.txt src/a.txt; mv swap src/b.txt
            rm -r src; ln -s ~/outside src
            """;

    @BeforeEach
    void ignoredFiles() {
        user("""
                mkdir -p node_modules/dep ~/outside; echo dep > node_modules/dep/index.js; echo KEY=1 > .env
                echo mine > ~/outside/a.txt
                """);
    }

    static Stream<String> changes() {
        return CHANGES.lines();
    }

    static Stream<String> damage() {
        return Stream.of(
                "mkdir -p build/locked; touch build/locked/file; chmod -R a-w build src; chmod 0 node_modules",
                "git init -q src; git checkout -qb other; git config user.name agent; echo x > .git/info/exclude",
                "cd ..; rm -rf api; ln -s ~/outside api",
                "touch ../stray ../../stray; chmod 500 .. ../..");
    }

    @ParameterizedTest
    @MethodSource({"changes", "damage"})
    void itKeepsNothingOfTheLastAgents(String script) {
        Path first = nextTask();
        agent(script);

        assertThat(nextTask()).isEqualTo(first);

        assertWorkspaceIsLikeCheckout();
        assertThat(agent("git branch; git config user.name; find ../.. -name stray; find src -name .git"))
                .isEqualTo("* main\ntest");
        assertThat(user("cat ~/outside/*")).isEqualTo("mine");
    }

    @ParameterizedTest
    @MethodSource("changes")
    void itGetsWhatTheUserHasChangedSince(String script) {
        nextTask();
        user(script);

        assertThat(listing(nextTask())).isEqualTo(listing(root));
        assertThat(user("cat ~/outside/*")).isEqualTo("mine");
    }

    @Test
    void aFileThatNobodyChangedIsNotCopiedAgain() {
        user("echo node_modules > .worktreeinclude");
        nextTask();
        agent("echo x > src/a.txt");
        String before = identityOf("node_modules/dep/index.js");
        user("mkdir build; touch build/new");

        nextTask();

        assertThat(identityOf("node_modules/dep/index.js")).isEqualTo(before);
    }

    @Test
    void itFollowsChangesToWorktreeincludeAndToTheIgnoreRules() {
        nextTask();

        user("echo .env > .worktreeinclude");
        assertThat(nextTask().resolve("node_modules")).doesNotExist();

        user("echo .env > .gitignore");
        assertThat(nextTask().resolve("node_modules/dep/index.js")).exists();

        user("echo node_modules/dep/ >> .gitignore");
        assertThat(nextTask().resolve("node_modules/dep")).doesNotExist();
    }

    @Test
    void theCheckoutsPathIsReplacedInAFileOnlyWhileGitIgnoresIt() {
        user("echo \"$PWD/db $PWD-old\" > paths");
        assertThat(nextTask().resolve("paths")).hasContent(root + "/db " + root + "-old");

        user("echo paths >> .gitignore");
        assertThat(nextTask().resolve("paths")).hasContent(copy.folder() + "/db " + root + "-old");

        user("git add -f paths");
        nextTask();
        assertWorkspaceIsLikeCheckout();
    }

    @Test
    void touchedFilesAreFoundAndCanBeCopiedAgain() {
        nextTask();
        copy.startWatching();
        agent("echo x > .env; mv node_modules/dep moved; rm src/b.txt");

        FolderMirror.Touched touched = copy.touched();

        assertThat(touched.files()).containsExactlyInAnyOrder(RepoPath.of(".env"), RepoPath.of("moved/index.js"));
        assertThat(touched.missing(copy.files(baseline).files().keySet(), copy.folder()))
                .containsExactly(RepoPath.of("src/b.txt"));
        copy.copyAgain(Stream.of(".env", "node_modules/dep/index.js", "node_modules", "moved", "src/b.txt")
                .map(RepoPath::of)
                .toList());
        assertWorkspaceIsLikeCheckout();
    }

    /** A new copy may get the same inode, but not the same change time. */
    private String identityOf(String file) {
        return agent("python3 -c 'import os, sys; print(os.stat(sys.argv[1]).st_ctime_ns)' " + file);
    }
}
