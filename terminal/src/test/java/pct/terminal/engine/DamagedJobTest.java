package pct.terminal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pct.rules.config.Environment;
import pct.system.process.Program;
import pct.system.state.Ids;

/** The scripts that destroy something, on a job's folder that is half deleted. */
class DamagedJobTest {
    private static final String SCRIPTS =
            Path.of("src/main/resources/pct/terminal/engine").toAbsolutePath().toString();

    @TempDir
    Path folder;

    /** A process ignores both of these signals unless it asks for them. */
    @Test
    void aJobThatHasLostItsMarkSignalsNoOtherJob() {
        String heard = run("""
                mkdir damaged whole && mkfifo ready
                echo -1 | tee damaged/pid >whole/pid
                printf %s "$1" >whole/id
                PCT_JOB=$1 bash -c '
                  trap "echo stray" URG; trap "echo own; exit" WINCH
                  echo >ready
                  while ((SECONDS < 25)); do sleep 0.05; done' &
                read -r <ready
                bash "$0/stop.sh" damaged URG
                bash "$0/stop.sh" whole WINCH
                wait
                """);

        assertThat(heard).isEqualTo("own\n");
    }

    @Test
    void aGuardThatHasLostItsCopiesRemovesNothing() {
        String left = run("""
                mkdir -p job/guard repository/hooks
                echo mine >repository/hooks/pre-commit
                printf '%s\\0' "$PWD/repository/hooks" >job/guard/paths
                printf %s "$PATH" >job/guard/search-path
                : >job/guard/keys
                bash "$0/guard.sh" save "$PWD/job" || exit
                rm -r job/guard/before/0/hooks
                bash "$0/guard.sh" restore "$PWD/job"
                cat repository/hooks/pre-commit
                """);

        assertThat(left).isEqualTo("mine\n");
    }

    private String run(String script) {
        return Program.require("bash", Environment.ofThisProcess())
                .run(folder, List.of("-c", script, SCRIPTS, Ids.random()))
                .output();
    }
}
