package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.system.state.Resources;

/** A journal of format 1, which every later version must open. Add to it, and never regenerate it. */
class StoredRunIT extends BlackBox {
    @Test
    void aStoredRunIsShownAndResumedWithNoStepTakenAgain() {
        box.repo("api");
        box.repo("web");
        box.agent("touch ~/ran");
        String id = "20260102-030405-000abc";
        Sandbox.write(
                box.state().resolve("runs/" + id + "/journal.jsonl"),
                Resources.text(getClass(), "journal-1.jsonl").replace("/HOME", box.home.toString()));

        Result shown = box.pct("show", id, "--json").run().exits(0);
        Result page = box.pct("show", id, "--html").run().exits(0);
        Result resumed = box.pct("resume", id, "--json").run().exits(0);

        assertThat(shown.text("state")).isEqualTo("interrupted");
        assertThat(shown.each("outcome")).containsExactly("verified", "null");
        assertThat(page.out())
                .contains(">verified<", ">interrupted<", "no diff was saved", "<b>work</b>", "origin/main")
                .doesNotContain(box.home.toString());
        assertThat(resumed.each("attempts")).containsExactly("2", "2");
        assertThat(resumed.json().findValues("pushed").stream()
                        .map(pushed -> pushed.path("branch").asText()))
                .containsExactly("main", "main");
        assertThat(Result.texts(resumed.task(1).get("changedFiles"))).containsExactly("work");
        assertThat(box.home.resolve("ran")).doesNotExist();
    }
}
