package pct.executor.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;
import pct.rules.config.Environment;
import pct.system.process.Program;
import pct.system.state.PrivateFiles;

/** What a check or a hook can reach, under the real bubblewrap. */
class ConfinementTest extends InProcess {
    private static final String SECRET = "not-for-checks-1234";

    private Checkout app;

    @BeforeEach
    void aProjectAndSecrets() {
        app = repo("app");
        set("DEPLOY_TOKEN", SECRET);
        agent("echo x >> search.js; echo turn >> ~/turns");
    }

    @Test
    void aCheckWritesOnlyItsWorkspaceAndSeesNoCredential() throws IOException {
        set("DATABASE_URL", "postgres://me:" + SECRET + "@localhost/db");
        set("CODEX_HOME", home() + "/agent-home");
        Stream.of("XDG_CACHE_HOME", "KUBECONFIG").forEach(variable -> set(variable, "/dev/null"));
        app.sh("""
                git remote add origin https://me:$DEPLOY_TOKEN@example.invalid/a.git
                cd; mkdir -p .aws .config/gh .config/unheard-of agent-home dotfiles/ssh .m2 .npm .cargo/bin work/other/.git; ln -s dotfiles/ssh .ssh
                mkdir Documents
                for file in Documents/passwords .ssh/id .aws/credentials .config/gh/hosts.yml .config/unheard-of/login agent-home/auth.json .zshrc .netrc work/other/.env .cargo/credentials.toml; do
                  echo $DEPLOY_TOKEN > $file
                done
                echo "<settings><mirrors>kept</mirrors><servers>$DEPLOY_TOKEN</servers></settings>" > .m2/settings.xml
                printf 'registry=kept\\n//a/:_authToken=%s\\n' $DEPLOY_TOKEN > .npmrc; echo old > .npm/cached; echo kept > .cargo/bin/tool
                """);
        try (ServerSocketChannel agentSocket = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            agentSocket.bind(UnixDomainSocketAddress.of(home().resolve("work/agent.sock")));

            TaskReport task = task("app: add search", """
                    for place in ~ ~/work ~/.npm ~/.cargo/bin ~/wo''rk/app ~/.local/state/pct; do echo x > $place/leak; done; echo new > ~/.npm/cached
                    if env | grep not-for-che''cks || grep -rs not-for-che''cks ~ /proc/*/environ; then exit 3; fi
                    echo > /dev/null && test ! -e ~/.local/state/pct/runs && test ! -S ~/work/agent.sock && touch here $TMPDIR/there && git status &&
                      grep kept ~/.npmrc && grep kept ~/.m2/settings.xml && grep kept ~/.cargo/bin/tool
                    """);

            assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.VERIFIED);
        }
        assertThat(app.sh("find ~ -name leak -not -path '*/pct/caches/*'; cat ~/.npm/cached"))
                .isEqualTo("old");
    }

    @Test
    void inPlaceACheckCannotPlantAHook() {
        agent("touch search.js", "workspace: in-place\n");

        assertThat(task("app: add search", "touch built && ! touch .git/hooks/pre-push")
                        .outcome())
                .isEqualTo(Outcome.VERIFIED);
    }

    @Test
    void hooksAreConfinedAndStillDecide() {
        app.sh("git config core.hooksPath .hooks");
        Stream.of("pre-commit", "post-commit", "pre-push")
                .forEach(
                        hook -> app.script(
                                ".hooks/" + hook,
                                "echo \"$0 ran [$DEPLOY_TOKEN]\" $(cat); echo x > ~/work/leak; test ! -e refuse || test $# = 0"));
        app.commit("a", "").withRemote().sh("rm ~/work/leak");

        TaskReport task = task("app: add search, commit and push to main");

        assertThat(PrivateFiles.read(task.work().orElseThrow().log()).orElseThrow())
                .contains(
                        "pre-commit ran []",
                        "post-commit ran []",
                        "pre-push ran [] refs/heads/main " + app.head() + " refs/heads/main");
        assertThat(home().resolve("work/leak")).doesNotExist();
        assertThat(app.remoteBranches()).containsEntry("main", app.head());

        agent("touch refuse");
        assertThat(task("app: add paging, commit and push to main").outcome()).isEqualTo(Outcome.BLOCKED);
        assertThat(app.remoteBranches()).doesNotContainEntry("main", app.head());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            : ${DEPLOY_TOKEN?}         | sandbox: {env: [DEPLOY_TOKEN]}
            test -n "$DEPLOY_TOKEN"    | sandbox: {env: [DEPLOY_TOKEN]}
            cat ~/.aws/config          | sandbox: {read: [~/.aws/config]}
            touch ~/.cache/foo/new     | sandbox: {write: [~/.cache/foo]}
            touch ~/data/new           | sandbox: {write: [~/data]}
            """)
    void whatACheckLacksIsNamedAndCostsNoAttempt(String script, String setting) {
        app.commit("check.sh", script).sh("mkdir -p ~/.aws ~/.cache/foo ~/data; touch ~/.aws/config");

        TaskReport task = task("app: add search", "sh check.sh");

        assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.BLOCKED);
        assertThat(task.reason()).contains("`" + setting + "`");

        agent("echo turn >> ~/turns", setting);
        assertThat(only(resume(true)).outcome()).isEqualTo(Outcome.VERIFIED);
        assertThat(note("turns").lines()).hasSize(1);
    }

    @Test
    void aNeedThatOnlyTheNewCodeHasIsTheAgentsToMend() {
        app.commit("search.sh", "");
        agent("echo ': ${DEPLOY_TOKEN?}' > search.sh", "maxRetries: 2\n");

        TaskReport task = task("app: add search", "sh search.sh");

        assertThat(task.outcome()).isEqualTo(Outcome.FAILED);
        assertThat(task.attempts()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "echo 'bwrap: No permissions to create new namespace' >&2; exit 1",
                "while [ \"$1\" != -- ]; do shift; done; shift; exec \"$@\""
            })
    void withNoConfinementThatHoldsNoAgentStartsUnlessItIsSwitchedOff(String bubblewrap) {
        program("bwrap", bubblewrap);

        TaskReport task = task("app: add search", "test -n \"$DEPLOY_TOKEN\"");

        assertThat(task.outcome()).isEqualTo(Outcome.BLOCKED);
        assertThat(task.reason()).contains("sandbox: off");
        assertThat(note("turns")).isEmpty();

        agent("touch search.js", "sandbox: off\n");
        assertThat(only(resume(true)).outcome()).isEqualTo(Outcome.VERIFIED);
    }

    @Test
    void withNoOverlayAProjectGetsCachesOfItsOwn() {
        program(
                "bwrap",
                "[[ $* != *--overlay* ]] && exec "
                        + Program.require("bwrap", Environment.ofThisProcess()).file() + " \"$@\"");
        app.sh("mkdir ~/.npm; touch ~/.npm/users");

        assertThat(task("app: add search", "test ! -e ~/.npm/users && touch ~/.npm/own")
                        .outcome())
                .isEqualTo(Outcome.VERIFIED);
        assertThat(task("app: add paging", "test -e ~/.npm/own").outcome()).isEqualTo(Outcome.VERIFIED);
        assertThat(home().resolve(".npm/own")).doesNotExist();
    }

    @Test
    void aProjectAmongTheUsersDocumentsSeesItsNeighboursAndNoDocument() {
        repo("../Documents/lib");
        repo("../Documents/shop").write("../taxes", "private");
        agent("touch search.js", "roots: [~/Documents]\n");

        TaskReport task = task("shop: add search", "test -s ../lib/README.md && test ! -e ../taxes");

        assertThat(task.outcome()).as(told(task)).isEqualTo(Outcome.VERIFIED);
    }
}
