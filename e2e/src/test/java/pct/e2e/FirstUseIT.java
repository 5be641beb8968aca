package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;

/** From a home folder with repositories and no settings to a first plan. */
class FirstUseIT extends BlackBox {
    @Test
    void initFindsTheProjectsAndTheAgentAndReplacesNoFile() {
        Repo api = box.repo("api");
        api.commit(
                "package.json",
                "{\"scripts\": {\"test\": \"jest\", \"lint\": \"eslint .\"}, \"devDependencies\": {\"jest\": \"30\"}}");
        List.of("客户 a: b/shop", ".cache/tool").forEach(this::repositoryAt);
        box.uninstall("codex");

        assertThat(box.pct("doctor").in(box.home).run().out())
                .contains("[WARN] projects: No project can be found", "pct init");

        assertThat(box.pct("init").in(api).run().exits(0).out()).contains("Wrote", "npm run lint", "pct init --write");

        assertThat(box.home.resolve(".config/pct/config.yaml"))
                .hasContent("roots: [\"~/work\", \"~/客户 a: b\"]\nagent: claude");
        assertThat(api.root().resolve(".pct.yaml")).doesNotExist();
        repositoryAt("more/web");
        assertThat(box.pct("init", "--write").in(api).run().exits(0).out()).contains("stays as it is", "\"~/more\"");
        assertThat(box.pct("projects").in(box.home).run().exits(0).out())
                .containsSubsequence(
                        "api: " + api.root(),
                        "agent: claude",
                        "set-up: npm install",
                        "check: npm test; npm run lint",
                        "shop: ")
                .doesNotContain("web");
    }

    @Test
    void aDryRunShowsWhatWouldRunOrWhyItCouldNot() {
        box.repo("api").commit(".pct.yaml", "check: make verify\nsetup: make deps\n");
        box.repo("web").commit(".pct.yaml", "chekc: x\n");
        box.agent("exit 1");
        box.uninstall("codex");

        assertThat(box.pct("run", "--dry-run", "api: add a; web: add a; api: explain the cache")
                        .run()
                        .exits(0)
                        .out())
                .containsSubsequence(
                        "set-up: make deps",
                        "check: make verify",
                        "cannot run:",
                        "chekc",
                        "explain the cache",
                        "check: none");
        assertThat(box.pct("run", "--dry-run", "--json", "--agent=codex", "--check=true", "api: add a")
                        .run()
                        .json()
                        .at("/tasks/0/preview")
                        .toString())
                .contains("\"agent\":\"codex\"", "\"check\":[\"true\"]", "not on PATH");
    }

    @Test
    void aTypoBecomesANameOnlyOnRequest() {
        Repo api = box.repo("api");
        box.repo("web");

        assertThat(box.pct("start", "--project", "wbe").in(api).run().exits(1).err())
                .contains("web", "--alias");
        assertThat(box.pct("projects").run().out()).doesNotContain("wbe");

        box.pct("start", "--project", "wbe", "--alias").in(api).run().exits(0);
        assertThat(box.pct("projects").run().out()).contains("api, wbe: ");
    }

    private void repositoryAt(String folder) {
        box.program(
                        Sandbox.installed("git"),
                        "init",
                        "-q",
                        box.home.resolve(folder).toString())
                .run()
                .exits(0);
    }
}
