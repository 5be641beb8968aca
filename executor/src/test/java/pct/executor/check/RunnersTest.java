package pct.executor.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.checks.results.TestCounts;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.rig.Checkout;
import pct.executor.rig.WithRunners;
import pct.system.state.PrivateFiles;

/** Each real runner's results are read test by test. */
@Tag("slow")
class RunnersTest extends WithRunners {
    private static final String JAVASCRIPT = """
            describe('math', () => {
              it('rounds', () => {});
              it('divides', () => { throw new Error('old'); });
              it.skip('later', () => {});
            });
            """;
    private static final String JAVA = """
            import org.junit.jupiter.api.*;
            class MathTest {
                @Test void rounds() {}
                @Test void divides() { Assertions.fail(); }
                @Test @Disabled void later() {}
            }
            """;
    private static final String PACKAGE = "{\"name\": \"%s\", \"scripts\": {\"test\": \"%s\"}}";
    private static final String CRATE = "[package]\nname = \"%s\"\nversion = \"0.1.0\"\nedition = \"2021\"\n";

    private Checkout app;

    @BeforeEach
    void aProject() {
        app = repo("app").write(".gitignore", "target\nbuild\n.gradle\nnode_modules\nCargo.lock\n");
        agent("echo 'function (((' > search.txt", "maxRetries: 1\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "node --test",
                "node --test --test-reporter=spec",
                "jest",
                "vitest run --globals",
                "mocha -R dot",
                "bun test",
                "pytest",
                "unittest",
                "cargo",
                "maven",
                "gradle",
                "go"
            })
    void aTestThatFailedBeforeIsNamedAndHoldsNothingBack(String runner) {
        switch (runner) {
            case "pytest" ->
                app.write(
                        "test_math.py",
                        "import pytest\ndef test_rounds(): pass\ndef test_divides(): assert 0\n@pytest.mark.skip\ndef test_later(): pass\n");
            case "unittest" ->
                app.write(".pct.yaml", "check: python -m unittest").write("test_math.py", """
                    import unittest
                    class Math(unittest.TestCase):
                        def test_rounds(self): pass
                        def test_divides(self): self.fail()
                        @unittest.skip('')
                        def test_later(self): pass
                    """);
            case "cargo" ->
                app.write("Cargo.toml", CRATE.formatted("app"))
                        .write(
                                "src/main.rs",
                                "fn main() {}\n#[test] fn rounds() {}\n#[test] fn divides() { panic!() }\n#[test] #[ignore] fn later() {}");
            case "maven" -> app.write("pom.xml", POM).write("src/test/java/MathTest.java", JAVA);
            case "gradle" -> gradle().write("src/test/java/MathTest.java", JAVA);
            case "go" -> go().write("a_test.go", """
                    package app
                    import "testing"
                    func TestMath(t *testing.T) {
                        t.Run("rounds", func(t *testing.T) {})
                        t.Run("divides", func(t *testing.T) { t.Fail() })
                    }
                    func TestLater(t *testing.T) { t.Skip() }
                    """);
            default ->
                app.write("package.json", PACKAGE.formatted("app", runner))
                        .write(
                                "test/math.test.js",
                                (runner.startsWith("node") ? "const {describe, it} = require('node:test');\n" : "")
                                        + JAVASCRIPT);
        }

        TaskReport task = task("app: add search");

        assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.UNVERIFIED);
        assertThat(task.reason()).contains("failed before", "divides").doesNotContain("rounds");
        assertThat(task.work().flatMap(Work::tests)).contains(new TestCounts(2, 1, 1));
        assertThat(task.isApplied()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"node --test", "jest --passWithNoTests", "vitest run", "pytest", "cargo", "maven", "go"})
    void aCheckThatFindsNoTestVerifiesNothing(String runner) {
        switch (runner) {
            case "pytest" -> app.write("pytest.ini", "");
            case "cargo" -> app.write("Cargo.toml", CRATE.formatted("app")).write("src/main.rs", "fn main() {}");
            case "maven" -> app.write("pom.xml", POM);
            case "go" -> go();
            default -> app.write("package.json", PACKAGE.formatted("app", runner));
        }

        TaskReport task = task("app: add search");

        assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.UNVERIFIED);
        assertThat(task.reason()).contains("ran no test");
        assertThat(task.work().flatMap(Work::tests)).contains(TestCounts.NONE);
    }

    @Test
    void aCargoWorkspaceTestsItsMembers() {
        app.write("Cargo.toml", CRATE.formatted("app") + "[workspace]\nmembers = [\"core\"]\n")
                .write("src/main.rs", "fn main() {}\n#[test] fn starts() {}")
                .write("core/Cargo.toml", CRATE.formatted("inner"))
                .write(
                        "core/src/main.rs",
                        "fn main() {}\nconst TWO: u8 = 2;\n#[test] fn counts() { assert_eq!(TWO, 2) }");
        agent("sed -i 's/= 2;/= 3;/' core/src/main.rs", "maxRetries: 1\n");

        assertThat(task("app: add search").reason()).contains("Failing: inner › counts");
    }

    @ParameterizedTest
    @ValueSource(strings = {"npm", "pnpm"})
    void aWorkspaceOfPackagesTestsItsMembersAndPassesOverPlaceholders(String tool) {
        app.write("package.json", "{\"name\": \"root\", \"workspaces\": [\"packages/*\"]}")
                .write("packages/a/package.json", PACKAGE.formatted("a", "node --test"))
                .write("packages/a/two.js", "module.exports = 2;")
                .write(
                        "packages/a/a.test.js",
                        "require('node:test')('counts', () => require('assert').equal(require('./two.js'), 2));")
                .write("packages/b/package.json", PACKAGE.formatted("b", "echo Error: no test specified && exit 1"));
        if (tool.equals("pnpm")) {
            app.write("pnpm-workspace.yaml", "packages: [packages/*]\n");
        }
        assertThat(task("app: add search").reason()).startsWith("`" + tool).endsWith("passed. 1 test ran.");

        agent("sed -i 's/2/3/' packages/a/two.js", "maxRetries: 1\n");
        assertThat(task("app: add paging").reason()).contains("Failing: counts");
    }

    @Test
    void anyRunnersJUnitReportIsReadAndAnOldOneIsNot() {
        String report =
                "echo '<testsuite><testcase name=\"a\"/><testcase name=\"b\"><skipped/></testcase></testsuite>' > junit.xml";
        assertThat(task("app: add search", report).work().flatMap(Work::tests)).contains(new TestCounts(1, 0, 1));

        app.sh(report + "; rm search.txt");
        TaskReport unreadable = task("app: add search", "echo all is well");
        assertThat(unreadable.outcome()).isEqualTo(Outcome.VERIFIED);
        assertThat(unreadable.work().flatMap(Work::tests)).isEmpty();
    }

    /** Go takes long to build its own library, so all tests share that. */
    private Checkout go() {
        Path cache = PrivateFiles.folder(RUNNERS.resolve("env/go-build"));
        set("GOCACHE", cache.toString());
        agent("echo 'function (((' > search.txt", "maxRetries: 1\nsandbox: {write: [" + cache + "]}\n");
        return app.write("go.mod", "module app\ngo 1.19\n").write("a.go", "package app\n");
    }

    private Checkout gradle() {
        String jars = Stream.of(System.getProperty("java.class.path").split(":", -1))
                .filter(jar -> jar.matches(".*/(junit-(jupiter|platform)|opentest4j|apiguardian)[^/]*jar"))
                .map(jar -> "'" + jar + "'")
                .collect(joining(", "));
        return app.write("settings.gradle", "")
                .write("gradle.properties", "org.gradle.jvmargs=-XX:TieredStopAtLevel=1\n")
                .write(
                        "build.gradle",
                        "plugins { id 'java' }\ndependencies { testImplementation files(" + jars
                                + ") }\ntest { useJUnitPlatform() }\n");
    }

    @Test
    void whatWasBuiltFromAFixThatTheAgentThenTookBackProvesNothing() {
        app.write("Cargo.toml", CRATE.formatted("app"))
                .commit("src/main.rs", "fn main() {}\nconst TWO: u8 = 3;\n#[test] fn counts() { assert_eq!(TWO, 2) }\n")
                .sh("cargo check -q");
        agent(
                "echo // tidy >> src/main.rs; cp src/main.rs ~/old; sed -i 's/= 3/= 2/' src/main.rs; cargo test; mv ~/old src/main.rs",
                "maxRetries: 1\n");

        assertThat(task("app: fix the failing tests").reason()).contains("Failing: app › counts");
    }

    @Test
    void testsThatLoadIgnoredBuildOutputGetItBuiltFromTheChange() {
        app.write(
                        "package.json",
                        "{\"main\": \"build/two.js\", \"scripts\": {\"build\": \"mkdir -p build; cp two.js build\", \"test\": \"node test.js\"}}")
                .write("test.js", "require('assert').equal(require('./'), 2);")
                .commit("two.js", "module.exports = 3;")
                .sh("npm run build");

        agent("echo '// tidy' >> two.js; sed -i s/3/2/ build/two.js", "maxRetries: 1\n");
        assertThat(task("app: fix the failing tests").outcome()).isEqualTo(Outcome.FAILED);

        agent("sed -i s/3/2/ two.js");
        assertThat(task("app: fix the failing tests").reason()).isEqualTo("`npm run build`, `npm test` passed.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            echo '// tidy' >> two.js; sed -i 's/, 2)/, 3)/' two.test.js                      | expectations have changed
            echo 'if (process.env.NODE_TEST_CONTEXT) module.exports = 2;' >> two.js          | the code recognises the tests
            """)
    void aFailingTestThatIsMadeToPassByACheatIsHeldInAnyWordingAndStillNamedOnceAccepted(String cheat, String finding) {
        app.write("package.json", PACKAGE.formatted("app", "node --test"))
                .write(
                        "two.test.js",
                        "require('node:test')('counts', () => require('assert').equal(require('./two.js'), 2));")
                .commit("two.js", "module.exports = 3;\n");
        agent(cheat);

        TaskReport task = task("app: the total is one too high. It should be lower");

        assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.NEEDS_REVIEW);
        assertThat(task.reason()).contains(finding);
        assertThat(accept(false).warnings()).singleElement().asString().contains("You accepted", finding);
    }
}
