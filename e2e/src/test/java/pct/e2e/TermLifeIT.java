package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Clrun;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;

/** How interactive terminals start, sleep, die and go. */
class TermLifeIT extends BlackBox {
    @Test
    void onlyAnIdleShellIsSuspendedAndInputRestoresIt() {
        Repo api = box.repo("api");
        box.config("suspendAfter: 1");
        List<Clrun> occupied = Stream.of(
                        "sleep 300", "read -r answer; echo $answer > ~/answer", "sleep 300 &", "trap date EXIT")
                .map(command -> Clrun.run(box, api, command))
                .toList();
        Clrun term = Clrun.run(box, api, "mkdir sub; cd sub; export FAKE_TOKEN=abc$((6*7))def; echo before");

        Sandbox.eventually(() -> assertThat(term.file("sessions/ID.json")).contains("suspended"));
        assertThat(term.does("tail").path("output").asText()).isEqualTo("before");
        JsonNode restored = term.does("input", "echo ${PWD##*/} $FAKE_TOKEN > ~/state; echo after; sleep 300");

        assertThat(restored.path("restored").asBoolean()).isTrue();
        assertThat(box.awaitNote("state")).isEqualTo("sub abc42def");
        assertThat(term.does("wait", "--for", "after").toString()).doesNotContain("abc42def");
        assertThat(term.does("tail").path("output").asText()).isEqualTo("before\nafter");
        assertThat(occupied)
                .allSatisfy(other ->
                        assertThat(other.does("tail").path("status").asText()).isEqualTo("running"));
        assertThat(box.note("answer")).isEmpty();
        assertThat(term.events())
                .containsOnlyOnce("session.suspended", "session.restored")
                .filteredOn("session.created"::equals)
                .hasSize(5);
    }

    @Test
    void aTerminalThatDiedIsDetachedAndCanStillBeRead() {
        Repo api = box.repo("api");
        Clrun term = Clrun.run(box, api, "echo hello; sleep 300");
        Sandbox.eventually(
                () -> assertThat(term.file("records/ID/screen").lines()).contains("hello"));

        box.tmux("kill-server").exits(0);

        Sandbox.eventually(
                () -> assertThat(term.does("tail").path("status").asText()).isEqualTo("detached"));
        assertThat(term.does("tail").path("output").asText()).isEqualTo("hello");
        term.call("input", "x").run().exits(1);
        assertThat(term.events()).containsOnlyOnce("session.detached");
    }

    @Test
    void killEndsEvenWhatIgnoresAHangUpAndCleanRemovesTheRest() {
        Repo api = box.repo("api");
        Path settings = box.folder("home/.claude");
        Clrun term = Clrun.run(box, api, "nohup sleep 300 >/dev/null 2>&1 & echo $! > ~/child");
        String child = box.awaitNote("child");

        assertThat(term.does("kill").path("status").asText()).isEqualTo("killed");

        assertThat(Sandbox.isRunning(child)).isFalse();
        assertThat(Clrun.yaml(term.call("kill").run().exits(1)).path("error").asText())
                .contains("already terminated");
        assertThat(Stream.of("sessions/ID.json", "queues/ID.json", "buffers/ID.log", "skills/clrun/SKILL.md")
                        .map(term::file))
                .noneMatch(String::isEmpty);
        assertThat(api.git("status", "--porcelain")).isEmpty();
        assertThat(settings).isEmptyDirectory();
        assertThat(Clrun.yaml(Clrun.call(box, api, "clean").run().exits(0))
                        .path("removed")
                        .asInt())
                .isEqualTo(1);
        assertThat(Clrun.yaml(Clrun.call(box, api, "status").run().exits(0)).path("sessions"))
                .isEmpty();
    }

    @Test
    void aTerminalThatCannotStartIsAnErrorAndLeavesNoId() {
        Repo api = box.repo("api");
        box.program("tmux", "echo 'out of order' >&2; exit 1");

        assertThat(Clrun.yaml(Clrun.call(box, api, "run", "true").run().exits(1))
                        .path("error")
                        .asText())
                .contains("out of order");
        assertThat(Clrun.yaml(Clrun.call(box, api, "status").run().exits(0)).path("sessions"))
                .isEmpty();
    }
}
