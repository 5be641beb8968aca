package pct.terminal.interactive;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pct.rules.Rules;
import pct.rules.config.Environment;
import pct.system.secret.Redactor;
import pct.system.state.Json;
import pct.system.state.StateHome;
import pct.system.waiting.FolderWatch;
import pct.terminal.engine.Sessions;
import pct.workspace.project.Project;

/** The keeper updates a terminal's JSON file when the shell ends, with no call to pct. */
class TerminalEndTest {
    @TempDir
    Path home;

    private InteractiveTerminals terminals;

    @BeforeEach
    void useAPrivateTmuxServer() {
        Environment environment = new Environment(
                Map.of(
                        "HOME",
                        home.toString(),
                        "PATH",
                        System.getenv().getOrDefault("PATH", "/usr/bin:/bin"),
                        "PCT_TMUX_SOCKET",
                        home.resolve("tmux").toString()),
                home,
                "022");
        StateHome state = new StateHome(home.resolve("state"));
        Rules rules = Rules.defaults();
        terminals = new InteractiveTerminals(
                new InteractiveTerminals.Tools(
                        environment,
                        state,
                        new Sessions(environment, state),
                        new Redactor(rules, environment),
                        rules,
                        () -> Duration.ofSeconds(1),
                        Clock.systemUTC()),
                new TerminalFiles(Project.at(home, state)));
    }

    @AfterEach
    void killTheTerminals() {
        terminals.all().forEach(InteractiveTerminal::kill);
    }

    @Test
    void anExitChangesOnlyTheStatus() throws IOException {
        InteractiveTerminal terminal =
                terminals.create("until [ -e go ]; do sleep 0.05; done; exit 3").terminal();
        ObjectNode latest = terminal.describe(Lifecycle.RUNNING);

        Files.createFile(home.resolve("go"));

        assertThat(awaitStatus(terminal, "exited")).isEqualTo(Json.line(latest.put("status", "exited")));
    }

    @Test
    void everySuspensionShows() {
        InteractiveTerminal terminal = terminals.create("true").terminal();
        awaitStatus(terminal, "suspended");

        assertThat(terminal.restore()).isTrue();
        terminal.describe(Lifecycle.RUNNING);

        awaitStatus(terminal, "suspended");
    }

    /** Returns the file's JSON as one line. */
    private String awaitStatus(InteractiveTerminal terminal, String status) {
        Path file = terminals.files().description(terminal.id());
        FolderWatch.await(
                home,
                Duration.ofSeconds(30),
                () -> Json.read(file).path("status").asText().equals(status));
        assertThat(Json.read(file).path("status").asText()).isEqualTo(status);
        return Json.line(Json.read(file));
    }
}
