package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.Call;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.TerminalBlackBox;

/** Separate runs for one repository, whose order only the terminal engine keeps. */
class LanesIT extends TerminalBlackBox {
    @Test
    void twoBranchesRunSideBySideWhileATaskInPlaceWaitsForBothEvenIfPctIsKilled() {
        Call.Running first = begin("one", "on a new branch feat/a");
        Call.Running second = begin("two", "on a new branch feat/b");
        Call.Running inPlace = queueInPlace("three");

        assertThat(pct("status", "--json").json().get("runningAgents")).hasSize(2);
        assertThat(box.tmux("list-windows", "-a", "-F", "#{window_name}").out().lines())
                .containsExactly("shell", "agent", "agent", "agent");

        first.signal("KILL");
        release("two");
        second.finish();
        Result status = pct("status", "--json");
        assertThat(List.of(status.text("id"), status.text("state"))).containsExactly("1", "running");
        assertThat(status.json().at("/agent/id").asInt()).isEqualTo(1);

        release("one");
        release("three");
        inPlace.finish().exits(0);
        assertThat(box.note("events").lines()).containsExactly("+one", "+two", "-two", "-one", "+three", "-three");
    }

    @Test
    void cancellingEndsOneLaneAndACancelledWaiterHoldsUpNoOther() {
        Call.Running first = begin("one", "on a new branch feat/a");
        Call.Running inPlace = queueInPlace("two");
        pct("cancel", "last").exits(0);
        inPlace.finish();

        Call.Running third = begin("three", "on a new branch feat/b");
        pct("cancel", "last").exits(0);

        assertThat(third.finish().text("outcome")).isEqualTo("cancelled");
        assertThat(Sandbox.isRunning(box.note("began-three"))).isFalse();
        assertThat(Sandbox.isRunning(box.note("began-one"))).isTrue();
        pct("kill").exits(0);
        first.finish();
        assertThat(Sandbox.isRunning(box.note("began-one"))).isFalse();
    }

    @BeforeEach
    void agentThatWaitsToBeReleased() {
        box.agent("""
                echo "+$NAME" >> ~/events; echo $$ > ~/began-"$NAME"
                until [ -e ~/go-"$NAME" ]; do sleep 0.1; done
                echo work > "$NAME"; echo "-$NAME" >> ~/events
                """, "workspace: private\n");
    }

    private Call.Running begin(String name, String where) {
        Call.Running run = auto(api, "add search " + where, "--max-retries", "1")
                .with("NAME", name)
                .start();
        box.awaitNote("began-" + name);
        return run;
    }

    private Call.Running queueInPlace(String name) {
        Call.Running run =
                auto(api, "add search", "--in-place").with("NAME", name).start();
        Sandbox.eventually(() -> assertThat(run.errSoFar()).contains("waiting for an earlier task"));
        return run;
    }

    private void release(String name) {
        Sandbox.write(box.home.resolve("go-" + name), "");
    }
}
