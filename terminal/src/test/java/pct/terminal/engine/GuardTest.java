package pct.terminal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.config.Environment;
import pct.system.process.Program;

/** What the guard does to a git configuration file that has changed during a job. */
class GuardTest {
    private static final String SCRIPT = Path.of("src/main/resources/pct/terminal/engine/guard.sh")
            .toAbsolutePath()
            .toString();
    private static final String FIRST = "remote.origin.url=here remote.origin.fetch=all alias.co=checkout";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            c user.email me; c remote.fork.url there                     | false | user.email=me remote.fork.url=there
            c user.email me; c remote.fork.url there; c core.hooksPath x | true  | user.email=me remote.fork.url=there
            c user.email me; c --add remote.origin.url x; c alias.co !x  | true  | user.email=me
            c user.email me; c --remove-section remote.origin            | true  | user.email=me
            c remote.fork.url there; c remote.fork.uploadpack x          | true  | remote.fork.url=there
            c user.email me; echo [ >>config                             | true  | ''
            rm config                                                    | true  | ''
            """)
    void onlyGuardedKeysAreRestored(String change, boolean breach, String kept) {
        Job job = new Job(folder.resolve("job"));
        Environment environment = Environment.ofThisProcess();
        List<String> keys = List.of("core.hooksPath", "alias.*", "remote.*.url", "remote.*.uploadpack");
        new Guard(
                        List.of(folder.resolve("config")),
                        keys,
                        Program.require("git", environment).file())
                .writeTo(job);
        String script = """
                c() { git config --file config "$@"; }
                for setting in $2; do c "${setting%=*}" "${setting#*=}"; done
                bash "$0" save "$PWD/job"
                eval "$1"
                bash "$0" restore "$PWD/job"
                c --list
                """;

        String settings = Program.require("bash", environment)
                .run(folder, List.of("-c", script, SCRIPT, change, FIRST))
                .output();

        assertThat(settings.lines()).containsExactlyInAnyOrder((FIRST + " " + kept).split(" ", 0));
        assertThat(Guard.breachBy(job).isPresent()).isEqualTo(breach);
    }
}
