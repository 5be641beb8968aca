package pct.e2e;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Clrun;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;
import pct.system.state.PrivateFiles;

/** The package, the installer and the skill. */
class PackageIT extends BlackBox {
    @Test
    void theDemoRunsFromThePackageInAReadOnlyFolderWithSpaces() {
        Path place = box.folder("read only");
        bash("tar -xzf \"$0\"/cli/target/pct-*.tar.gz && chmod -R a-w .", Sandbox.CHECKOUT)
                .in(place)
                .run()
                .exits(0);
        box.onClose(() -> bash("chmod -R u+w \"$0\"", place).run());
        box.uninstall("mvn");

        assertThat(PrivateFiles.list(place)).singleElement().satisfies(top -> {
            assertThat(Stream.of("SKILL.md", "LICENSE", "openclaw/plugin/index.js", "bin/clrun", "licenses/unicode.txt")
                            .map(top::resolve))
                    .allMatch(Files::exists);
            assertThat(box.program(top.resolve("samples/demo.sh"))
                            .run()
                            .exits(0)
                            .out())
                    .contains("✅ api");
        });
    }

    @Test
    @Tag("exhaustive")
    void anInstallOutlivesItsCloneAndCompletesCommands() {
        Path clone = box.root.resolve("clone");
        Path prefix = box.root.resolve("my prefix");
        // The work tree is committed to a scratch repository, so that the clone has what is being tested.
        bash("""
                git init -q --bare source; export GIT_DIR=$PWD/source
                git --work-tree="$0" add -A && git --work-tree="$0" commit -qm all && env -u GIT_DIR git clone -q "file://$GIT_DIR" clone
                """, Sandbox.CHECKOUT).in(box.root).run().exits(0);
        box.offlineMaven();

        box.program(clone.resolve("install.sh"), "--prefix", prefix.toString())
                .run()
                .exits(0);
        PrivateFiles.delete(clone);

        assertThat(box.program(prefix.resolve("bin/pct"), "--version")
                        .run()
                        .exits(0)
                        .out())
                .startsWith("pct 2.");
        assertThat(box.program(prefix.resolve("lib/pct/samples/demo.sh"))
                        .run()
                        .exits(0)
                        .out())
                .contains("✅ api");
        assertThat(bash(
                                ". \"$0\"/share/bash-completion/completions/pct; COMP_WORDS=(pct term tail --n) COMP_CWORD=3; _pct; echo ${COMPREPLY[*]}",
                                prefix)
                        .run()
                        .out())
                .contains("--new")
                .doesNotContain("--lines");
        assertThat(box.program(
                                Sandbox.installed("zsh"),
                                "-fc",
                                "compadd() { echo $@; }; words=(pct rules ''); CURRENT=3; fpath=($0/share/zsh/site-functions); autoload _pct; _pct",
                                prefix.toString())
                        .run()
                        .out())
                .contains("show test");
    }

    @Test
    @Tag("exhaustive")
    void everyCommandOfTheSkillRuns() {
        Repo api = box.repo("api")
                .commit("package.json", "{\"scripts\": {\"test\": \"true\", \"dev\": \"true\"}}")
                .commit(".pct.yaml", "check: 'true'");
        box.repo("web");
        Sandbox.write(api.root().resolve("tasks.txt"), "add a");
        box.agent("echo x >> work", "autoCodeRouting: true");
        Clrun term = Clrun.run(box, api, "read -r name; printf '? Pick\\n❯ React\\n'; read -rsn1 key; read -r");
        List<String> commands = Pattern.compile("(?m)`(pct [^`]+)`|^(pct [^<\n]+)")
                .matcher(Sandbox.read(Sandbox.CHECKOUT.resolve("SKILL.md")))
                .results()
                .map(found -> requireNonNullElse(found.group(1), found.group(2)))
                .toList();
        Sandbox.link(box.bin.resolve("pct"), Sandbox.CHECKOUT.resolve("bin/pct"));

        assertThat(commands).hasSizeGreaterThan(20).allSatisfy(command -> {
            if (command.matches("pct (accept|reject) .*")) {
                auto(api, "add work", "--check", "false", "--max-retries", "1")
                        .run()
                        .exits(1);
            }
            bash(command.replace(" ID", " " + term.id()), api.root())
                    .in(api)
                    .reading("fix the login form")
                    .run()
                    .exits(0);
        });
    }

    private Call bash(String script, Path zeroth) {
        return box.program(Sandbox.installed("bash"), "-c", script, zeroth.toString());
    }
}
