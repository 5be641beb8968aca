package pct.system.confine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pct.rules.Rules;
import pct.rules.config.Environment;
import pct.rules.config.SandboxSettings;
import pct.system.process.Launch;
import pct.system.state.PrivateFiles;

/** Only what is given to {@code sandbox-exec}. Whether macOS obeys it is the canary's to find out. */
class SeatbeltTest {
    @TempDir
    Path scratch;

    @Test
    void innerRulesComeLastAndTheHomeFolderHasOnlyWhatMayBeSeen() {
        Path home = FileView.real(scratch).resolve("home");
        Path workspace = PrivateFiles.folder(home.resolve(".local/state/pct/a \"b\""));
        Stream.of(".ssh", ".nvm", ".npm", "work").forEach(name -> PrivateFiles.folder(home.resolve(name)));
        Environment environment = new Environment(Map.of("HOME", home.toString(), "DEPLOY_TOKEN", "x"), home, "022");
        Logins logins = new Logins(
                new UserPaths(environment, Rules.defaults()),
                new SandboxSettings(true, List.of(), List.of(), List.of(), List.of(), List.of()));

        Launch launch = Confinement.confine(
                        new Seatbelt(Path.of("/usr/bin/sandbox-exec"), home, List.of()),
                        logins,
                        Launch.of(List.of("make"), workspace, environment),
                        new Grants(
                                workspace,
                                home.resolve("work"),
                                List.of(),
                                List.of(),
                                List.of(),
                                scratch.resolve("caches"),
                                scratch.resolve("job"),
                                false,
                                Optional.empty()),
                        true)
                .launch();

        assertThat(launch.variables()).doesNotContainKey("DEPLOY_TOKEN");
        assertThat(PrivateFiles.read(Path.of(launch.command().get(2))).orElseThrow())
                .containsSubsequence(
                        "(deny file-read-data file-write* (subpath \"" + home + "\"))",
                        "(allow file-read-data (subpath \"" + home + "/.nvm\"))",
                        "(allow file-read-data file-write* (subpath \"" + home + "/.local/state/pct/a \\\"b\\\"\"))");
        Path ownHome = Path.of(launch.variables().get("HOME"));
        assertThat(ownHome.resolve(".ssh")).doesNotExist();
        assertThat(FileView.real(ownHome.resolve(".nvm"))).isEqualTo(home.resolve(".nvm"));
        assertThat(FileView.real(ownHome.resolve(".npm"))).startsWithRaw(FileView.real(scratch.resolve("caches")));
    }
}
