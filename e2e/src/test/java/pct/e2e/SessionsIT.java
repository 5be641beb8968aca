package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.TerminalBlackBox;

/** Which session a terminal command means, and the older scripts' names. */
class SessionsIT extends TerminalBlackBox {
    @Test
    void foldersWithLikeNamesEachGetTheirOwnShell() {
        List<Repo> repos = Stream.of("前端", "后端", "one/web", "two/web", "my.app", "my_app")
                .map(box::repo)
                .toList();

        repos.forEach(repo -> assertThat(box.pct("send", "--timeout", "60", "pwd")
                        .in(repo)
                        .run()
                        .exits(0)
                        .out())
                .isEqualTo(repo.root() + "\n"));

        assertThat(box.sessions()).hasSize(6).contains("前端-code-session", "web-code-session", "my-app-code-session");
        assertThat(box.pct("session-name").in(repos.get(3)).run().out()).matches("web-\\p{XDigit}{4}-code-session\n");
    }

    @Test
    void killEndsOnlyTheProjectsOwnSession() {
        List<String> foreign = List.of("api-code-session", "api-code-session-old");
        foreign.forEach(name ->
                box.tmux("new-session", "-d", "-s", name, "sleep", "300").exits(0));
        String own = pct("start", "--json").exits(0).text("session");
        run("sleep 300 & echo $! > ~/server").exits(0);
        String server = box.awaitNote("server");

        assertThat(pct("list").out())
                .startsWith("PROJECT_NAME | SESSION_NAME | STATUS\n")
                .contains("api | " + own + " | detached", "api | api-code-session |")
                .doesNotContain("-old");
        assertThat(pct("kill").exits(0).out()).isEqualTo("Killed session: " + own + "\n");

        assertThat(box.sessions()).isEqualTo(foreign);
        Sandbox.eventually(() -> assertThat(Sandbox.isRunning(server)).isFalse());
    }

    @Test
    void aSubfolderMeansItsRepositoryWhichStaysClean() {
        Path source = box.folder("home/work/api/src");

        assertThat(olderScript("start").in(source).run().exits(0).out())
                .isEqualTo("Created session: api-code-session\n");
        assertThat(pct("start").exits(0).out()).isEqualTo("Using existing session: api-code-session\n");

        assertThat(api.root().resolve(".pct-state.json")).exists();
        assertThat(source).isEmptyDirectory();
        assertThat(api.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aNewNameIsGivenToTheCurrentFolderEvenOutsideGit() {
        Path notes = box.folder("elsewhere/notes");

        assertThat(box.pct("start", "--project", "custom")
                        .in(notes)
                        .run()
                        .exits(0)
                        .out())
                .isEqualTo("Created session: custom-code-session\n");
        box.pct("send", "export X=1").in(notes).run().exits(0);

        assertThat(pct("send", "--project", "custom", "--timeout", "60", "echo $PWD $X")
                        .out())
                .isEqualTo(notes + " 1\n");
        assertThat(pct("status", "--project", "custom").out()).contains("custom-code-session (exists)", "Git: n/a");
        assertThat(box.sessions()).containsExactly("custom-code-session");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "start",
                "send",
                "read",
                "summary",
                "status",
                "codex-exec",
                "auto",
                "route",
                "list",
                "switch",
                "attach",
                "kill",
                "doctor",
                "session-name"
            })
    void everyOlderScriptExistsAndItsHelpNeverActs(String command) {
        box.program("tmux", "touch ~/acted");

        assertThat(olderScript(command, "--help").in(api).run().exits(0).out())
                .startsWith("Usage: pct " + command + " ");
        assertThat(box.home.resolve("acted")).doesNotExist();
    }

    @Test
    void theOlderScriptsStillPrintTheExitMarkerAlsoThroughALink() {
        Path link = Sandbox.link(
                box.bin.resolve("my-send"), Sandbox.CHECKOUT.resolve("bin/persistent-code-terminal-send.sh"));

        assertThat(box.program(link, "--timeout", "60", "--", "echo hi; false")
                        .in(api)
                        .run()
                        .exits(1)
                        .out())
                .isEqualTo("hi\n__PCT_EXIT_CODE__1\n");
        assertThat(olderScript("read").in(api).run().exits(0).out()).isEqualTo("hi\n__PCT_EXIT_CODE__1\n");
    }
}
