package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Clrun;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;

/** Real programs, driven to their ends. */
class TermProgramsIT extends BlackBox {
    private static final Path MODULES = Sandbox.CHECKOUT.resolve("tools/node_modules");

    @Test
    void pythonGetsChineseALongLineAndAPasswordThatIsStoredNowhere() {
        Repo api = box.repo("api")
                .write(
                        "ask.py",
                        "import getpass\nprint('你好', input('名字：'))\nprint(len(input('Choose > ')))\nprint(len(getpass.getpass()))\n");
        Clrun term = Clrun.run(box, api, Sandbox.installed("python3") + " ask.py");

        assertThat(term.asks("名字").path("kind").asText()).isEqualTo("text");
        term.does("input", "小明");
        term.asks("Choose >");
        term.does("input", "长".repeat(10_000));
        assertThat(term.asks("Password").path("kind").asText()).isEqualTo("password");
        assertThat(term.does("input", "hunter2密").toString()).doesNotContain("hunter2");
        term.finish();

        assertThat(term.does("tail").path("output").asText().lines()).contains("你好 小明", "10000", "8");
        assertThat(box.program(
                                Sandbox.installed("grep"),
                                "-r",
                                "hunter2",
                                box.state().toString())
                        .run()
                        .exits(1)
                        .out())
                .isEmpty();
        assertThat(box.program(Sandbox.installed("find"), box.state().toString(), "!", "-type", "l", "-perm", "-004")
                        .run()
                        .out())
                .isEmpty();
    }

    @Test
    @Tag("exhaustive")
    void npmInitTakesAnswersThatWereQueuedAheadAndTheIdWorksInTheNewPackage() {
        Repo api = box.repo("api");
        Clrun term = Clrun.run(box, api, "mkdir sub; cd sub; until [ -e ~/go ]; do sleep 0.05; done; npm init");
        assertThat(term.does("input", "demo").path("delivered").asBoolean()).isFalse();
        Sandbox.write(box.home.resolve("go"), "");

        term.asks("version");
        while (!term.does("wait", "--quiet", "300ms").path("activity").asText().equals("idle")) {
            assertThat(term.does("input", "").has("warnings")).isFalse();
        }

        assertThat(api.read("sub/package.json")).contains("\"name\": \"demo\"");
        Clrun.call(box, api, term.id().substring(0, 8))
                .in(api.root().resolve("sub"))
                .run()
                .exits(0);
    }

    @Test
    @Tag("exhaustive")
    void createViteIsAnsweredByLabel() {
        Repo api = box.repo("api");
        Clrun term = Clrun.run(box, api, "node " + MODULES.resolve("create-vite/index.js") + " --no-immediate");

        term.asks("Project name");
        term.does("input", "shop");
        term.asks("framework");
        term.does("choose", "vue");
        term.asks("variant");
        term.does("choose", "TypeScript");
        term.asks("DevTools");
        term.does("choose", "No");

        assertThat(term.does("wait").path("last_exit_code").asInt(-1)).isZero();
        assertThat(api.read("shop/package.json")).contains("vue-tsc");
    }

    @Test
    void anAnswerWaitsOutASpinnerAndAnswersOneQuestionOnly() {
        Repo api = box.repo("api").write("ask.mjs", """
                import * as p from '%s';
                import {existsSync} from 'node:fs';
                const spinner = p.spinner();
                spinner.start('Installing');
                while (!existsSync('go')) await new Promise(done => setTimeout(done, 50));
                spinner.stop('Installed');
                console.log(await p.confirm({message: 'Sure'}), await p.confirm({message: 'Delete all'}));
                """.formatted(MODULES.resolve("@clack/prompts/dist/index.mjs")));
        Clrun term = Clrun.run(box, api, "node ask.mjs");
        term.does("wait", "--for", "Installing");

        assertThat(term.does("input", "yes").path("delivered").asBoolean()).isFalse();
        api.write("go", "");
        term.asks("Delete all");
        term.does("input", "n");

        assertThat(term.finish()).endsWith("true false");
    }

    @Test
    void clacksListsAppearOnceAndAreChosenFromEvenWhenTheyScroll() {
        Repo api = box.repo("api").write("ask.mjs", """
                import * as p from '%s';
                const options = names => names.map(value => ({value, hint: 'hint'}));
                const one = await p.select({message: 'One', maxItems: 5, options: options([...'abcdefgh'])});
                const some = await p.multiselect({message: 'Some', initialValues: ['y'], options: options(['x', 'y', '中文'])});
                console.log(JSON.stringify([one, some, await p.confirm({message: 'Sure'})]));
                """.formatted(MODULES.resolve("@clack/prompts/dist/index.mjs")));
        Clrun term = Clrun.run(box, api, "node ask.mjs");

        assertThat(term.asks("One").path("more_options").asBoolean()).isTrue();
        term.does("key", "down", "DOWN");
        assertThat(term.asks("One").path("current").asText()).isEqualTo("c");
        assertThat(term.does("tail").path("output").asText())
                .containsOnlyOnce("●")
                .containsOnlyOnce("One");
        assertThat(Clrun.yaml(term.call("choose", "z").run().exits(1))
                        .path("error")
                        .asText())
                .contains("a, b, c, d, e, f, g, h");
        term.does("choose", "h");
        assertThat(term.asks("Some").path("kind").asText()).isEqualTo("multi-select");
        term.does("choose", "x", "中文");
        assertThat(term.asks("Sure").path("kind").asText()).isEqualTo("confirm");
        term.does("choose", "no");

        assertThat(term.finish()).endsWith("[\"h\",[\"x\",\"中文\"],false]");
    }
}
