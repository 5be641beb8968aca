package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Model;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;

/** Replies on the command line, with the real codex. */
class ReplyIT extends BlackBox {
    @Test
    void anAnswerAndASteerStayInTheTasksThreadAndCommitItMeansItsChange() {
        Repo api = box.repo("api");
        api.git("checkout", "-qb", "dev");
        Sandbox.write(api.root().resolve("notes"), "private\n");
        Model model = new Model(box, Model.Codex.NEWEST)
                .says("Postgres or SQLite?\nPCT: question")
                .writes("other.txt", "x")
                .says("Another task.")
                .runs("echo a > first; sleep 600")
                .writes("second", "b")
                .says("Both are written.");
        Result asked = box.pct("run", "--json", "api: add storage").run().exits(8);
        String handle = asked.text("handle");
        assertThat(asked.json().path("next").get(0).asText()).startsWith("pct reply " + handle);
        box.pct("run", "api: add something else, and commit").run().exits(0);

        box.pct("reply", handle, "--detach", "use", "sqlite").run().exits(0);
        Sandbox.eventually(() -> assertThat(box.pct("read").in(api).run().out()
                        + box.pct("summary").in(api).run().out())
                .contains("sleep 600"));
        Result steered = box.pct("reply", handle, "--json", "wait, add a second file")
                .run()
                .exits(0);

        List<String> thread = model.conversations().get(model.requests().size() - 1);
        assertThat(thread)
                .anyMatch(text -> text.startsWith("add storage"))
                .anyMatch(text -> text.startsWith("use sqlite"))
                .noneMatch(text -> text.contains("something else"));
        assertThat(thread.get(thread.size() - 1)).startsWith("wait, add a second file");
        assertThat(steered.json().at("/usage/inputTokens").asInt()).isGreaterThanOrEqualTo(300);

        assertThat(box.pct("run", "looks good, commit it")
                        .in(api)
                        .run()
                        .exits(0)
                        .out())
                .contains("Commits on dev", "Both are written.", "Not pushed");
        assertThat(api.git("show", "--name-only", "--format=", "HEAD").lines()).containsExactly("first", "second");
    }
}
