package pct.workspace.copy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import org.junit.jupiter.api.Test;
import pct.rules.error.PctException;

/** What a new workspace holds. */
class FirstCopyTest extends CopyRig {
    @Test
    void itIsInTheStateFolderUnderTheProjectsNameWithUncommittedAndIgnoredFiles() {
        user("""
                echo edited >> src/a.txt; rm src/b.txt; echo draft > notes.md; echo KEY=1 > .env
                mkdir -p node_modules/dep empty; echo dep > node_modules/dep/index.js; ln -s missing dangling
                echo true > run.sh; chmod 777 run.sh; chmod 600 .env; chmod 775 empty; touch -t 202001020304 .env
                """);
        String before = listing(root);

        assertThat(nextTask()).startsWith(state.workspaces()).hasFileName("api");

        assertWorkspaceIsLikeCheckout();
        assertThat(listing(root)).isEqualTo(before);
        assertThat(copy.folder().resolve(".env").toFile().lastModified())
                .isEqualTo(root.resolve(".env").toFile().lastModified());
    }

    @Test
    void itSharesNoInodeWithTheCheckoutOrWithAPackageStore() {
        user("""
                mkdir -p node_modules ~/store; echo small > ~/store/small; head -c 2000000 /dev/zero > ~/store/large
                ln ~/store/* node_modules
                """);
        nextTask();

        agent("echo changed | tee node_modules/small node_modules/large src/a.txt");

        String inodes = "find . -exec ls -id {} + | awk '{print $1}'";
        assertThat(agent(inodes).lines().toList())
                .doesNotContainAnyElementsOf(user(inodes).lines().toList());
        assertThat(home.resolve("store/small")).hasContent("small");
        assertThat(home.resolve("store/large")).hasSize(2_000_000);
    }

    @Test
    void worktreeincludeNarrowsOnlyTheIgnoredFiles() {
        user("""
                mkdir -p build/keep build/out node_modules/dep; echo draft > notes.md
                touch .env build/keep/a build/out/b build/forced node_modules/dep/index.js; git add -f build/forced
                printf '.env\\nbuild/keep/\\n' > .worktreeinclude
                """);
        nextTask();

        assertThat(agent("find . -name .git -prune -o -type f -print").lines())
                .containsExactlyInAnyOrder(
                        "./.env",
                        "./.gitignore",
                        "./.worktreeinclude",
                        "./build/forced",
                        "./build/keep/a",
                        "./notes.md",
                        "./src/a.txt",
                        "./src/b.txt");
    }

    @Test
    void oddNamesAreCopiedAndKeptUpToDate() {
        String each = """
                for name in 'a b' $'new\\nline' -rf ':(top)x' '*' '100%+#?' 'back\\slash' $'\\xe4\\xb8\\xad' $'\\xff\\xfe'; do
                  mkdir -p -- "$name"; echo TEXT > "./$name/$name"
                done
                """;
        user(each.replace("TEXT", "first"));
        nextTask();
        assertWorkspaceIsLikeCheckout();

        agent(each.replace("TEXT", "agent") + "touch $'\\xfd' $'\\xff\\xfe/\\xfc'");
        nextTask();
        assertWorkspaceIsLikeCheckout();

        user(each.replace("TEXT", "later"));
        nextTask();
        assertWorkspaceIsLikeCheckout();
    }

    @Test
    void socketsAndFifosAreLeftOutAndAnAgentsAreRemoved() {
        String make = "mkfifo NAME.fifo; python3 -c 'import socket; socket.socket(socket.AF_UNIX).bind(\"NAME.sock\")'";
        user(make.replace("NAME", "user"));
        nextTask();
        agent(make.replace("NAME", "agent") + "; rm src/a.txt; mkfifo src/a.txt");

        nextTask();

        assertThat(agent("find . -type p -o -type s")).isEmpty();
        assertThat(copy.folder().resolve("src/a.txt")).hasContent("one");
    }

    @Test
    void aStateFolderInsideTheCheckoutIsNotCopied() {
        user("mkdir .local; ln -s \"$PWD/.local\" ~/alias");
        useState(home.resolve("alias/pct"));

        assertThat(nextTask().resolve(".local")).isEmptyDirectory();
        assertThat(nextTask().resolve(".local")).isEmptyDirectory();
    }

    @Test
    void tooLittleDiskIsRefusedBeforeAnythingIsCopied() throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(root.resolve(".env").toFile(), "rw")) {
            sparse.setLength(home.toFile().getTotalSpace());
        }

        assertThatThrownBy(this::nextTask).isInstanceOf(PctException.class).hasMessageContaining(".worktreeinclude");

        assertThat(copy.folder()).doesNotExist();
        user("rm .env");
        nextTask();
        assertWorkspaceIsLikeCheckout();
    }
}
