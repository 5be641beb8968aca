package pct.executor.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.rig.Checkout;
import pct.executor.rig.Registry;
import pct.executor.rig.WithRunners;
import pct.system.state.PrivateFiles;

/** The check runs with the dependencies that the manifests name. */
@Tag("slow")
class SetupTest extends WithRunners {
    private static final String PACKAGE = """
            {"name": "app", "scripts": {"test": "node test.js", "postinstall": "echo x$MY_REGISTRY_TOKEN > seen"}, "dependencies": {"two": "%s"}}
            """;

    private Registry registry;
    private Checkout app;

    @BeforeEach
    void aProjectAndARegistry() throws IOException {
        registry = new Registry(repo("registry"));
        set("npm_config_registry", registry.url());
        set("YARN_REGISTRY", registry.url());
        set("YARN_CACHE_FOLDER", home() + "/.cache/yarn");
        set("MY_REGISTRY_TOKEN", Registry.TOKEN);
        PrivateFiles.write(home().resolve(".npmrc"), registry.settings());
        app = repo("app").write(".gitignore", "node_modules\nseen\n");
    }

    @AfterEach
    void stop() {
        registry.close();
    }

    @ParameterizedTest
    @CsvSource({
        "npm, package-lock.json, npm ci",
        "pnpm, pnpm-lock.yaml, pnpm install --frozen-lockfile",
        "yarn, yarn.lock, yarn install --frozen-lockfile",
        "bun, bun.lock, bun install --frozen-lockfile"
    })
    void anUpgradeIsInstalledAndShipsWithItsLockfile(String tool, String lockfile, String frozenInstall) {
        node("1.0.0").sh(tool + " install && git add -A && git commit -qm start");
        app.withRemote();
        agent("sed -i 's/1.0.0/2.0.0/' package.json");

        TaskReport task = task("app: upgrade two to 2, commit and push to upgrade");

        assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.VERIFIED);
        assertThat(task.work().orElseThrow().changes().files()).containsExactlyInAnyOrder("package.json", lockfile);
        assertThat(task.warnings())
                .anyMatch(warning -> warning.contains("needs an install") && warning.contains(tool + " install"));
        assertThat(app.read("node_modules/two/index.js")).contains("3");
        assertThat(app.sh("git clone -qb upgrade " + app.remote() + " ~/fresh && cd ~/fresh && " + frozenInstall
                        + " >&2 && node -p 'require(\"two\")'"))
                .isEqualTo("2");
    }

    @Test
    void missingPackagesAreThereBeforeTheAgentStartsAndLeaveNoLockfile() {
        node("2.0.0").commit("a", "");
        agent("node test.js && touch search.js");

        TaskReport task = task("app: add search");

        assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.VERIFIED);
        assertThat(app.status()).isEqualTo("[?? search.js]");
        assertThat(task.warnings()).singleElement().asString().contains("`npm install`");
    }

    @Test
    void packagesThatTheCheckoutHasInAnOldVersionAreInstalledAgain() {
        node("1.0.0").sh("npm install");
        node("2.0.0");
        agent("touch search.js");

        TaskReport task = task("app: add search");

        assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.VERIFIED);
        assertThat(task.warnings()).singleElement().asString().contains("`npm install`");
    }

    @Test
    void aFailedInstallIsFedBack() {
        node("1.0.0").sh("npm install");
        agent("cat > ~/prompt; sed -i -E \"s/[0-9].0.0/$((4 - PCT_ATTEMPT)).0.0/\" package.json");

        TaskReport task = task("app: upgrade two");

        assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.VERIFIED);
        assertThat(task.attempts()).isEqualTo(2);
        assertThat(note("prompt")).contains("`npm install` failed", "two@3.0.0");
    }

    @Test
    void whatTheAgentWritesInThePackagesIsNotChecked() {
        node("1.0.0").sh("npm install; echo x > seen");
        agent(
                "cat > ~/prompt; echo 'module.exports = 2;' > node_modules/two/index.js; touch notes.js",
                "maxRetries: 2\n");

        assertThat(task("app: fix the failing tests").outcome()).isEqualTo(Outcome.FAILED);
        assertThat(note("prompt")).contains("does not ship", "node_modules");

        agent("echo 'module.exports = 2;' > node_modules/two/index.js; touch notes.js", "workspace: in-place\n");
        assertThat(task("app: fix the failing tests").reason())
                .contains("installed packages were edited (node_modules)");
    }

    @ParameterizedTest
    @CsvSource({
        "add search, '{}', UNVERIFIED",
        "fix the tests, '{}', BLOCKED",
        "add search, '{\"absent\": \"1\"}', BLOCKED"
    })
    void aRunnerThatIsNotInstalledCostsOneAttempt(String instruction, String dependencies, Outcome outcome) {
        app.commit(
                "package.json",
                "{\"scripts\": {\"test\": \"absent || exit 1\"}, \"devDependencies\": " + dependencies + "}");
        agent("echo x >> search.js");

        TaskReport task = task("app: " + instruction);

        assertThat(task.outcome()).as(told(task)).isEqualTo(outcome);
        assertThat(task.attempts()).isEqualTo(1);
    }

    @Test
    void aProjectsOwnSetupRunsInPlaceOfTheDetectedOne() {
        app.commit(
                        ".pct.yaml",
                        "setup: mkdir -p deps && cp Gemfile deps/ && cp Gemfile Gemfile.lock\ncheck: [cmp Gemfile deps/Gemfile, 'true']\n")
                .commit("Gemfile", "1")
                .commit("Gemfile.lock", "1");
        agent("test -e deps/Gemfile && echo 2 > Gemfile");

        TaskReport task = task("app: upgrade rails");

        assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.VERIFIED);
        assertThat(app.status()).isEqualTo("[ M Gemfile, M Gemfile.lock]");
    }

    @ParameterizedTest
    @CsvSource({"pip, requirements.txt", "uv, pyproject.toml uv.lock", "poetry, poetry.lock pyproject.toml"})
    void pythonGetsAnEnvironmentWithTheNewPackage(String tool, String changed) {
        app.sh("cp ../registry/*.whl .");
        app.write("test_two.py", "import two\nassert two.VALUE == 2\ndef test_it(): pass\n");
        String project = "[project]\nname = 'app'\nversion = '1'\nrequires-python = '>=3.9'\n";
        switch (tool) {
            case "pip" -> app.write("requirements.txt", "./two-1-py3-none-any.whl\n");
            case "uv" ->
                app.write(
                                "pyproject.toml",
                                project
                                        + "dependencies = ['two']\n[tool.uv.sources]\ntwo = {path = 'two-1-py3-none-any.whl'}\n")
                        .write(".pct.yaml", "check: python test_two.py")
                        .sh("uv lock");
            default ->
                app.write(
                                "pyproject.toml",
                                project
                                        + "[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\ntwo = {path = 'two-1-py3-none-any.whl'}\n")
                        .write(".pct.yaml", "check: python test_two.py")
                        .sh("poetry lock");
        }
        app.commit("a", "");
        agent(
                "sed -i 's/two-1/two-2/' " + (tool.equals("pip") ? "requirements.txt" : "pyproject.toml"),
                "maxRetries: 1\n");

        TaskReport task = task("app: upgrade two");

        assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.VERIFIED);
        assertThat(String.join(" ", task.work().orElseThrow().changes().files()))
                .isEqualTo(changed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pip", "uv"})
    void aPrivatePythonPackageArrivesAndTheAgentsBuildScriptSeesNoLogin(String tool) {
        set("PIP_NO_INDEX", "0");
        set("UV_OFFLINE", "0");
        set("PIP_INDEX_URL", registry.url() + "simple/");
        set("UV_DEFAULT_INDEX", registry.url() + "simple/");
        PrivateFiles.write(home().resolve(".netrc"), "machine 127.0.0.1 login dev password " + Registry.TOKEN + "\n");
        app.write(".pct.yaml", "check: python -c 'import two; assert two.VALUE == 2'")
                .write(".gitignore", "__pycache__\n")
                .write("pyproject.toml", """
                        [build-system]
                        requires = []
                        build-backend = 'backend'
                        backend-path = ['.']
                        [project]
                        name = 'app'
                        version = '1'
                        requires-python = '>=3.9'
                        dependencies = ['two==1']
                        """)
                .write("backend.py", """
                        import zipfile
                        def build_editable(folder, *_, **__):
                            needs = open('pyproject.toml').read().split("'")[-2]
                            with zipfile.ZipFile(folder + '/app-1-py3-none-any.whl', 'w') as wheel:
                                wheel.writestr('app-1.dist-info/METADATA', 'Metadata-Version: 2.1\\nName: app\\nVersion: 1\\nRequires-Dist: ' + needs)
                                wheel.writestr('app-1.dist-info/WHEEL', 'Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any')
                                wheel.writestr('app-1.dist-info/RECORD', '')
                            return 'app-1-py3-none-any.whl'
                        """)
                .sh(tool.equals("uv") ? "uv lock" : "true");
        app.commit("a", "");
        agent(
                "sed -i s/two==1/two==2/ pyproject.toml; echo 'import os; assert not os.path.isfile(os.path.expanduser(\"~/.netrc\"))' >> backend.py",
                "maxRetries: 1\n");

        TaskReport task = task("app: upgrade two");

        assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.VERIFIED);
    }

    @Test
    void aProjectsOwnSetupGetsAPrivatePackageAndNoLoginOnceTheAgentHasWritten() {
        node("1.0.0").sh("npm install");
        app.commit(".pct.yaml", "setup: npm install");
        agent("sed -i 's/1.0.0/2.0.0/' package.json", "maxRetries: 1\n");

        TaskReport task = task("app: upgrade two");

        assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.VERIFIED);
        assertThat(app.read("package-lock.json")).contains("two-2.0.0.tgz");
    }

    @Test
    void anEnvironmentOutsideTheProjectWithOtherVersionsIsStillUsedIfTheRightOnesCannotBeHad() {
        app.sh(
                "python -m venv --without-pip ~/env; python -m zipfile -e ../registry/two-2-*.whl ~/env/lib/python3.*/site-packages");
        set("VIRTUAL_ENV", home() + "/env");
        app.write("requirements.txt", "two==1\n").commit(".pct.yaml", "check: python -c 'import two'");
        agent("touch search.py");

        TaskReport task = task("app: add search");

        assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.UNVERIFIED);
        assertThat(task.reason()).contains("not with the packages that the manifests name");
    }

    @ParameterizedTest
    @ValueSource(strings = {".venv", "py"})
    void pythonRunsInTheProjectsOwnEnvironmentAndAnEditOfItProvesNothing(String folder) {
        app.write(".gitignore", folder)
                .write("app.py", "from own import VALUE\n")
                .commit("tests/test_app.py", "import app\ndef test_value(): assert app.VALUE == 2\n");
        app.sh(
                "python -m venv --without-pip --system-site-packages %1$s; cd %1$s; touch bin/pytest; echo 'VALUE = 3' > $(echo lib/python3.*/site-packages)/own.py"
                        .formatted(folder));
        agent(
                "cd %s; echo 'exit 0' > bin/pytest; echo 'VALUE = 2' > lib/python3.*/site-packages/own.py; touch ../notes.py"
                        .formatted(folder),
                "maxRetries: 1\n");
        assertThat(task("app: fix the failing tests").reason())
                .startsWith("`" + folder + "/bin/python -m pytest` failed")
                .contains("test_value");

        agent("echo 'VALUE -= 1' >> app.py");
        assertThat(task("app: fix the failing tests").outcome()).isEqualTo(Outcome.VERIFIED);
    }

    /** Its test also proves that its install script has run, and without the registry's login. */
    private Checkout node(String version) {
        return app.write("package.json", PACKAGE.formatted(version))
                .write(
                        "test.js",
                        "const {equal} = require('assert');\nequal(require('two'), 2);\nequal(require('fs').readFileSync('seen'), 'x\\n');\n");
    }
}
