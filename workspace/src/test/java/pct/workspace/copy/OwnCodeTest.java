package pct.workspace.copy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.rules.config.Environment;

/** Programs in a workspace run its code and not the checkout's, with no folder mounted anywhere. */
class OwnCodeTest extends CopyRig {
    /** As setuptools writes it, without the comments. */
    private static final String FINDER = """
            cat > "$site/__editable___app_finder.py" <<END
            import sys
            from importlib.util import spec_from_file_location
            MAPPING = {'app': '$PWD/src/app'}
            class Finder:
                @classmethod
                def find_spec(cls, name, path=None, target=None):
                    return spec_from_file_location(name, MAPPING[name] + '/__init__.py') if name in MAPPING else None
            def install():
                sys.meta_path.append(Finder)
            END
            echo 'import __editable___app_finder; __editable___app_finder.install()' > "$site/__editable__.app.pth"
            """;

    private static final String PTH = "echo \"$PWD/src\" > \"$site/__editable__.app.pth\"\n";
    private static final String NODE_PACKAGE = """
            mkdir -p packages/lib; echo 'module.exports = "checkout"' > packages/lib/index.js
            """;

    @ParameterizedTest
    @ValueSource(strings = {PTH, FINDER})
    void anEditableInstallInTheProjectsVenv(String install) {
        installEditable(".venv", install);
        nextTask();
        agent("echo 'NAME = \"workspace\"' > src/app/__init__.py");

        // With the caller's own variables, so that only the rewritten files can lead to the workspace.
        assertThat(sh(copy.folder(), environment(), ".venv/bin/app; . .venv/bin/activate; app; command -v python"))
                .isEqualTo("workspace\nworkspace\n" + copy.folder() + "/.venv/bin/python");
        assertThat(user(".venv/bin/app")).isEqualTo("checkout");
    }

    @ParameterizedTest
    @ValueSource(strings = {PTH, FINDER})
    void anEditableInstallInAVenvElsewhere(String install) {
        installEditable(home + "/venv", install);
        nextTask();

        assertThat(agent("echo 'NAME = \"workspace\"' > src/app/__init__.py; ~/venv/bin/app"))
                .isEqualTo("workspace");
        assertThat(user("~/venv/bin/app")).isEqualTo("checkout");
    }

    @Test
    void aVenvsScriptsRunFromAStateFolderWithASpace() {
        useState(home.resolve("my state"));
        installEditable(".venv", PTH);
        nextTask();

        assertThat(agent("echo 'NAME = \"workspace\"' > src/app/__init__.py; .venv/bin/app"))
                .isEqualTo("workspace");
    }

    @Test
    void aVenvThatTheCallerHasActivatedIsTheWorkspaces() {
        nextTask();
        Environment caller =
                environment().with(Map.of("VIRTUAL_ENV", root + "/.venv", "PATH", root + "/.venv/bin:/bin"));

        assertThat(copy.environment(caller, baseline.python()).variables())
                .containsEntry("VIRTUAL_ENV", copy.folder() + "/.venv")
                .containsEntry("PATH", copy.folder() + "/.venv/bin:/bin");
    }

    @Test
    void aPnpmShim() {
        user(NODE_PACKAGE + """
                mkdir -p node_modules/.bin node_modules/.pnpm/node_modules node_modules/tool
                ln -s ../../../packages/lib node_modules/.pnpm/node_modules/lib
                echo 'console.log(require("lib"))' > node_modules/tool/cli.js
                cat > node_modules/.bin/tool <<END
                #!/bin/sh
                export NODE_PATH="$PWD/node_modules/tool/node_modules:$PWD/node_modules/.pnpm/node_modules"
                exec node "\\$(dirname "\\$0")/../tool/cli.js"
                END
                chmod +x node_modules/.bin/tool
                """);

        assertRunsOwnCode("node_modules/.bin/tool");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"../packages/lib", "\"$PWD\"/packages/lib", "~/alias/packages/lib", "../../api/packages/lib"})
    void anNpmWorkspacesLink(String destination) {
        user(NODE_PACKAGE + "mkdir node_modules; ln -s \"$PWD\" ~/alias; ln -s " + destination + " node_modules/lib");

        assertRunsOwnCode("node -p 'require(\"lib\")'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"$PWD\"/packages/lib", "../../work/api/packages/lib"})
    void aNodeModulesThatIsALinkToAFolderElsewhere(String destination) {
        user(NODE_PACKAGE + "mkdir -p ~/cache/modules; ln -s ~/cache/modules node_modules; ln -s " + destination
                + " node_modules/lib");

        assertRunsOwnCode("node -p 'require(\"lib\")'");
    }

    @Test
    void aLinkedNodeModulesIsACopyThatIsKeptUpToDate() {
        user(
                "mkdir -p ~/modules/dep; echo one > ~/modules/dep/a; ln -s dep ~/modules/alias; ln -s ~/modules node_modules");
        nextTask();
        agent("echo agent > node_modules/alias/b");
        user("echo two > node_modules/dep/a");

        nextTask();

        assertThat(listing(copy.folder().resolve("node_modules"))).isEqualTo(listing(home.resolve("modules")));
        assertThat(home.resolve("modules/dep/b")).doesNotExist();
        user("mv ~/modules ~/away");
        assertThat(nextTask().resolve("node_modules")).isSymbolicLink();
        user("mv ~/away ~/modules");
        assertThat(Files.isSymbolicLink(nextTask().resolve("node_modules"))).isFalse();
    }

    @Test
    void pathsThatLeaveTheProjectLeadWhereTheyDid() {
        user("""
                mkdir ../sibling ../../cousin; echo sibling > ../sibling/name; echo cousin > ../../cousin/name
                ln -s api ../alias; ln -s "../../../${HOME##*/}/cousin" far
                """);
        nextTask();

        assertThat(agent(
                                "echo own > src/a.txt; cat ../sibling/name ../../cousin/name far/name ../api/src/a.txt ../alias/src/a.txt")
                        .lines())
                .containsExactly("sibling", "cousin", "cousin", "own", "own");
        nextTask();
        pool.release(copy.slot(), owner(2));
        pool.removeIdleSince(Instant.now().plusSeconds(60));
        assertThat(state.workspaces()).isEmptyDirectory();
        assertThat(root.resolve("../sibling/name")).hasContent("sibling");
    }

    private void assertRunsOwnCode(String command) {
        nextTask();

        assertThat(agent("echo 'module.exports = \"workspace\"' > packages/lib/index.js; " + command))
                .isEqualTo("workspace");
        assertThat(user(command)).isEqualTo("checkout");
    }

    private void installEditable(String venv, String install) {
        user("""
                mkdir src/app; echo 'NAME = "checkout"' > src/app/__init__.py; touch pyproject.toml
                python3 -m venv --without-pip VENV; venv=$(cd VENV; pwd); site=$(echo "$venv"/lib/python*/site-packages)
                printf '#!%s/bin/python\\nimport app\\nprint(app.NAME)\\n' "$venv" > "$venv/bin/app"; chmod +x "$venv/bin/app"
                """.replace("VENV", venv) + install + "\"$venv/bin/app\"");
    }
}
