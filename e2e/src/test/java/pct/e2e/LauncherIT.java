package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.system.state.PrivateFiles;

/** {@code bin/pct} itself, and the demo. */
class LauncherIT extends BlackBox {
    @Test
    void worksThroughRelativeLinksWithJavaFromPath() {
        Sandbox.link(box.bin.resolve("java"), Path.of(System.getProperty("java.home"), "bin/java"));
        Sandbox.link(box.folder("a b").resolve("first"), Sandbox.CHECKOUT.resolve("bin/pct"));
        Path link = Sandbox.link(box.bin.resolve("pct"), Path.of("../a b/first"));

        Result result =
                box.program(link, "--version").without("JAVA_HOME").run().exits(0);

        assertThat(result.out()).matches("pct \\d+\\.\\d+\\.\\d+\n");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void theStartUpCacheIsMadeInSilenceAndADamagedOneIsReplaced() {
        Path cache = box.folder("cache");
        box.set("XDG_CACHE_HOME", cache.toString());
        // Beside the other tests, a process of low priority hardly runs.
        box.program("nice", "exec \"$@\"");
        box.pct("--version").run().exits(0);
        Result first = box.pct("runs").run().exits(0);
        Path archive = PrivateFiles.list(cache.resolve("pct")).get(0).resolve("classes.jsa");

        assertThat(box.pct("runs").run()).isEqualTo(first);
        Sandbox.eventually(() -> assertThat(archive).exists());
        assertThat(archive.getParent())
                .as("a name that looks like an option")
                .isDirectoryNotContaining("glob:**/--version.*.new");
        assertThat(box.pct("runs").run()).isEqualTo(first);
        Sandbox.write(archive, "damaged");
        assertThat(box.pct("runs").run()).isEqualTo(first);
        archive.toFile().setLastModified(1_000);
        Sandbox.eventually(() -> {
            assertThat(box.pct("runs").run()).isEqualTo(first);
            assertThat(archive.toFile().length()).as("made again").isGreaterThan(1_000_000);
        });
        archive.resolveSibling("java").toFile().setLastModified(1_000);
        assertThat(box.pct("runs").run()).as("after an upgrade of Java").isEqualTo(first);
        assertThat(archive).doesNotExist();
    }

    @Test
    void saysWhenThereIsNoJava() {
        assertThat(box.pct("--version")
                        .with("JAVA_HOME", "/nowhere")
                        .run()
                        .exits(1)
                        .err())
                .contains("JAVA_HOME is /nowhere");
        box.uninstall("java");
        assertThat(box.pct("--version").without("JAVA_HOME").run().exits(1).err())
                .contains("Java was not found");
    }

    @Test
    @Tag("exhaustive")
    void buildsOnceOnFirstUseAndAgainAfterAChange() {
        Path checkout = box.folder("fresh checkout");
        String copy = "tar -cf - bin .mvn pom.xml */pom.xml */src/main | tar -xf - -C \"$0\"";
        box.program(Sandbox.installed("bash"), "-c", copy, checkout.toString())
                .in(Sandbox.CHECKOUT)
                .run()
                .exits(0);
        box.offlineMaven();
        Supplier<Call> plan =
                () -> box.program(checkout.resolve("bin/pct"), "route", "--parse-only", "--json", "frobnicate it");

        List<Call.Running> together = List.of(plan.get().start(), plan.get().start());
        together.forEach(
                call -> assertThat(call.finish().exits(4).text("decision")).isEqualTo("ignore"));
        assertThat(plan.get().run().err()).isEmpty();
        assertThat(box.note("builds").lines()).hasSize(1);

        Path rules = checkout.resolve("rules/src/main/resources/pct/rules/verbs.yaml");
        Sandbox.write(rules, Sandbox.read(rules).replace(" refactor,", " frobnicate, refactor,"));
        assertThat(plan.get().run().exits(5).text("decision")).isEqualTo("refused");
    }

    @Test
    void theDemoShowsARetryAndACaughtCheatAndLeavesNothingBehind() {
        box.config("this is: [not valid");
        List<Path> before = PrivateFiles.list(box.home);

        Result result = box.program(Sandbox.CHECKOUT.resolve("samples/demo.sh"), "--chinese")
                .run()
                .exits(0);

        assertThat(result.out() + result.err())
                .contains(
                        "scripted sample agent",
                        "`npm test` 未通过",
                        "✅ api：已验证（尝试 2 次",
                        "❌ ghost",
                        "👀 商城",
                        "gives a discount once",
                        "+exports.add");
        assertThat(PrivateFiles.list(box.home)).isEqualTo(before);
        assertThat(PrivateFiles.list(box.root.resolve("tmp")))
                .noneMatch(path -> path.toString().contains("pct-demo"));
        assertThat(box.sessions()).isEmpty();
        assertThat(box.program(Sandbox.installed("ps"), "-A", "-ww", "-o", "args=")
                        .run()
                        .out())
                .doesNotContain(box.root + "/tmp/pct-demo");
    }
}
