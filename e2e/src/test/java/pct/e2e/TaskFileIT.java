package pct.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.Schemas;

/** Task files as people save them, and the samples. */
class TaskFileIT extends BlackBox {
    private static final String TEXT = "今晚的任务\n商城：\n- 增加搜索\n  要分页\napi: fix a\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            overnight.txt  | api web svc-billing svc-billing svc-mail
            今晚的任务.txt   | api web 商城 商城
            upgrade.yaml   | api svc-billing svc-mail web
            audit.json     | svc-billing svc-mail web
            chores.csv     | api web 商城
            """)
    @Tag("exhaustive")
    void aSampleRunsAndFitsTheSchemas(String name, String projects) {
        Stream.of(projects.split(" ", -1)).distinct().forEach(box::repo);
        box.agent("[ $PCT_TASK_KIND = readOnly ] || { cat >> work; git add work; git commit -qm work; }");
        Path sample = Sandbox.CHECKOUT.resolve("samples/tasks").resolve(name);

        Result result = box.pct("batch", "--json", sample.toString()).run().exits(0);

        assertThat(String.join(" ", result.each("project"))).isEqualTo(projects);
        Schemas.assertReport(result);
        if (name.endsWith(".yaml") || name.endsWith(".json")) {
            assertThat(Schemas.faultsOfTaskFile(
                            Sandbox.read(sample), name.endsWith(".json") ? InputFormat.JSON : InputFormat.YAML))
                    .isEmpty();
        }
    }

    @Test
    void aPlansProseReachesTheAgentsThatItConcernsAndIsRedactedInTheReport() {
        box.repo("api");
        box.repo("web");
        box.agent("cat >> ~/prompts; echo a > work; git add work; git commit -qm work || true");
        String secret = "ghp_" + "a1B2".repeat(9);
        String plan = Sandbox.read(Sandbox.CHECKOUT.resolve("samples/tasks/plan.md"))
                .replace("as it is.", "as it is. The token is " + secret);

        Result result = box.pct("batch", "--json", "-").reading(plan).run().exits(0);

        Schemas.assertReport(result);
        assertThat(result.each("project")).containsExactly("api", "web");
        assertThat(result.json().path("context").toString())
                .contains("older products")
                .doesNotContain(secret);
        assertThat(box.note("prompts").split("add a search box", -1))
                .satisfiesExactly(
                        api -> assertThat(api).contains("add a search endpoint", "older products", "plain SQL"),
                        web -> assertThat(web).contains("older products").doesNotContain("plain SQL", "suggest"));
    }

    @Test
    void aListedRepositoryIsFoundByItsRemote() {
        box.repo("backend").git("remote", "add", "origin", "git@git.example.org:acme/api.git");
        box.repo("web").git("remote", "add", "origin", "https://git.example.org/other/web");
        box.repo("svc-billing");
        String list = Sandbox.CHECKOUT.resolve("samples/tasks/repos.txt").toString();

        Result result = box.pct("batch", "--dry-run", "--json", "--repos", list, "--instruction", "add a")
                .run()
                .exits(0);

        assertThat(result.each("project")).containsExactly("backend", "git.example.org/acme/web", "svc-billing");
        assertThat(result.each("valid")).containsExactly("true", "false", "true");
        assertThat(box.pct("batch", "--repos", list).run().exits(1).err()).contains("--instruction");
    }

    @Test
    void howAFileIsSavedMakesNoDifference() throws IOException {
        box.repo("api");
        box.repo("商城");
        Result clean = plan(TEXT.getBytes(UTF_8)).exits(0);
        String notepad = "\uFEFF" + TEXT.replace("\n", " \t\r\n\r\n");

        assertThat(clean.each("instruction")).containsExactly("增加搜索\n要分页", "fix a");
        assertThat(List.of(
                        plan(notepad.getBytes(UTF_8)),
                        plan(notepad.getBytes(StandardCharsets.UTF_16LE)),
                        plan(TEXT.getBytes("GBK"), "--encoding", "gbk")))
                .containsOnly(clean);
        assertThat(List.of(plan(TEXT.getBytes("GBK")), plan("api: fix a".getBytes(StandardCharsets.UTF_16LE))))
                .allSatisfy(
                        result -> assertThat(result.exits(1).text("error")).contains("encoding UTF-8", "--encoding"));
    }

    @Test
    void pathsAndGlobsStartAtTheFileAndOneThatFitsNothingFailsAlone() {
        Stream.of("far/libs/b", "far/libs/a", "far/libs/.hidden", "far/tool").forEach(box::repo);
        box.folder("home/work/far/libs/plain");
        Sandbox.write(
                box.work.resolve("far/plans/x.yml"),
                "- {projects: [../libs/*, ../tool, ../nothing, 'z*'], instruction: add a}");

        Result result =
                box.pct("batch", "--dry-run", "--json", "far/plans/x.yml").run().exits(0);

        assertThat(result.each("project")).containsExactly("a", "b", "tool", "../nothing", "z*");
        assertThat(result.each("valid")).containsExactly("true", "true", "true", "false", "false");
    }

    @Test
    void aFaultAnywhereStopsAllOfTheFileAndTheSchemaAgrees() {
        box.repo("api");
        box.agent("touch a");
        String text = "- {project: api, instruction: add a}\n- {project: api, instruction: add b, retries: 2}\n";
        Sandbox.write(box.work.resolve("x.yaml"), text);

        assertThat(box.pct("batch", "x.yaml").run().exits(1).err()).contains("x.yaml, line 2, key `retries`");
        assertThat(Schemas.faultsOfTaskFile(text, InputFormat.YAML)).isNotEmpty();
        assertThat(box.pct("batch", "/dev/zero").run().exits(1).err()).contains("10 MB");
        assertThat(box.pct("batch", "-j", "0", "x.yaml").run().exits(1).err()).contains("--jobs");
        assertThat(box.sessions()).isEmpty();
    }

    private Result plan(byte[] bytes, String... flags) {
        return box.pct(Stream.concat(Stream.of("batch", "--dry-run", "--json", "-"), Stream.of(flags))
                        .toArray(String[]::new))
                .reading(bytes)
                .run();
    }
}
