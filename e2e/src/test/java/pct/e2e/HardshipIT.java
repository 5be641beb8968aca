package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Clrun;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;
import pct.system.state.PrivateFiles;

/** Unwritable or damaged state, unusual repositories, endless output and an old bash. A folder in a file's place fails a write even for root. */
class HardshipIT extends BlackBox {
    @Test
    void aRunWhoseAgentsEndCannotBeWrittenDoesNotWaitForItsTimeLimit() {
        Repo api = box.repo("api");
        box.agent("echo x >> work; [ -e ~/roomy ] || mkdir $(echo ~/.local/state/pct/runs/*/1/1-agent)/exit.tmp");

        assertThat(auto(api, "add work").run().text("success")).isEqualTo("false");

        Sandbox.write(box.home.resolve("roomy"), "");
        box.pct("resume", "last", "--failed").run().exits(0);
    }

    @Test
    void aCommandsEndIsRecordedOnceThereIsRoom() {
        Repo api = box.repo("api");
        String blocker = "$(echo ~/.local/state/pct/projects/*/history/00000001)/exit.tmp";

        box.pct("send", "--timeout", "60", "mkdir " + blocker + "; (sleep 2; rmdir " + blocker + ") & (exit 3)")
                .in(api)
                .run()
                .exits(3);
    }

    @Test
    void terminalsCanBeReadWhenNothingCanBeWritten() {
        Repo api = box.repo("api");
        Clrun term = Clrun.run(box, api, "echo hello");
        Path files = PrivateFiles.list(box.state().resolve("projects")).get(0).resolve("terminals");
        for (String name : List.of("queues/ID.json", "records/ID/read.json")) {
            PrivateFiles.delete(files.resolve(name.replace("ID", term.id())));
            Sandbox.write(files.resolve(name.replace("ID", term.id())).resolve("in the way"), "");
        }

        Sandbox.eventually(() -> assertThat(box.pct("term", "tail", term.id())
                        .in(api)
                        .run()
                        .exits(0)
                        .out())
                .contains("output: hello"));
        assertThat(box.pct("term", "status").in(api).run().exits(0).out()).contains(term.id());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rm -rf .git && git init -q",
                "git checkout -q --detach",
                "git checkout -qb b && echo b >README.md && git commit -qam b && git checkout -q main && echo m >README.md && git commit -qam m && ! git merge b"
            })
    @Tag("exhaustive")
    void undoBringsBackAnUnusualRepositoryAndTouchesNoUnchangedFile(String setUp) {
        Repo api = box.repo("api");
        box.program(Sandbox.installed("bash"), "-c", setUp).in(api).run().exits(0);
        File mine = Sandbox.write(api.root().resolve("mine"), "mine").toFile();
        mine.setLastModified(1_000_000);
        String before = api.git("status");
        box.agent("echo x > work");

        assertThat(inPlace(api, "add work").run().exits(0).texts("changedFiles"))
                .containsExactly("work");
        box.pct("undo", "last").run().exits(0);

        assertThat(api.git("status")).isEqualTo(before);
        assertThat(mine.lastModified()).isEqualTo(1_000_000);
    }

    @Test
    void anEndlessLineIsCutInReportsAndWholeInRead() {
        Repo api = box.repo("api");
        box.agent("echo x > work; printf %0100000d 0");

        assertThat(auto(api, "add work").run().exits(0).out()).hasSizeLessThan(25_000);
        assertThat(box.pct("summary").in(api).run().exits(0).out()).hasSizeLessThan(15_000);
        assertThat(box.pct("read").in(api).run().exits(0).out()).contains("0".repeat(100_000));
    }

    @Test
    void aDamagedTerminalCanStillBeListedAndRemoved() {
        Repo api = box.repo("api");
        Clrun term = Clrun.run(box, api, "true");
        term.does("kill");
        Sandbox.write(
                PrivateFiles.list(box.state().resolve("projects"))
                        .get(0)
                        .resolve("terminals/records/" + term.id() + "/terminal.json"),
                "");

        box.pct("term", "status").in(api).run().exits(0);
        assertThat(box.pct("term", "clean", "--json").in(api).run().exits(0).text("removed"))
                .isEqualTo("1");
    }

    @Test
    void theShellWorksWithThePromptHooksOfAnOldBash() {
        Repo api = box.repo("api");
        box.pct("start").in(api).run().exits(0);
        box.pct("kill").in(api).run().exits(0);
        Path hooks = PrivateFiles.list(box.state().resolve("scripts")).get(0).resolve("shellrc.sh");
        String version = "version=$((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1]))";
        assertThat(hooks).content().contains(version);
        Sandbox.write(hooks, Sandbox.read(hooks).replace(version, "version=302"));

        box.pct("send", "--timeout", "60", "a=3").in(api).run().exits(0);
        box.pct("send", "--timeout", "60", "(exit $a)").in(api).run().exits(3);
    }
}
