package pct.e2e.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import pct.e2e.rig.GiteaServer;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;

/** The repository of a trial, with work of the user's in every state that git has, and its remote. */
final class TrialProject {
    /** Is in all that the user has not committed, and so must be in no commit. */
    static final String PRIVATE = "PRIVATE";

    static final String TASKS_LINE = "right";
    static final String SUBJECT = "change the list";

    /** A committed file of this name makes the task's change fail the check. */
    static final String RIVAL = "rival";

    private static final List<String> USERS_FILES = List.of("staged", "untracked", ".env");

    final Repo repo;
    final Optional<GiteaServer.Hosted> hosted;

    private final Sandbox box;
    private final String login;

    TrialProject(Sandbox box, Optional<GiteaServer> forge) {
        this.box = box;
        repo = box.repo("api")
                .write(".gitignore", ".env\nnode_modules/\n")
                .write("old", "to be removed\n")
                .write(".pct.yaml", """
                        setup: sleep 0.1; mkdir -p node_modules; echo lib > node_modules/lib
                        maxRetries: 2
                        check: sleep 0.2; test -s node_modules/lib && ! grep -q wrong list && ! { grep -q right list && test -e rival; }
                        """)
                .commit("list", "1\n2\n3\n4\n5\n6\n7\n8\n9\n");
        hosted = forge.map(gitea -> gitea.host(repo, "dev"));
        login = "http.extraHeader=Authorization: token "
                + forge.map(gitea -> gitea.token("dev")).orElse("none");
        if (hosted.isEmpty()) {
            repo.withRemote();
        }
        repo.write("README.md", PRIVATE + " stash\n").git("stash", "-q");
        USERS_FILES.forEach(file -> repo.write(file, PRIVATE + " " + file + "\n"));
        repo.write("list", repo.read("list").replace("1", PRIVATE)).git("add", "staged");
    }

    /** Its work is the same however often a turn is repeated. */
    static String agentScript(Scenario.Agent agent) {
        return """
                word=wrong; ((PCT_ATTEMPT < %d)) || word=%s
                sed -i -E "s/^(5|wrong)$/$word/" list; sleep 0.2
                rm -f old; mkdir -p new; echo made > new/file""".formatted(agent.goodFrom, TASKS_LINE);
    }

    /** Someone else pushes a commit to a branch, which starts from main if it is new. */
    String pushFromElsewhere(String branch) {
        Repo other = box.repo("../../other");
        other.git("remote", "add", "origin", repo.git("remote", "get-url", "origin"));
        Sandbox.eventually(() -> {
            other.git("fetch", "-q", "origin");
            other.git(
                    "reset",
                    "-q",
                    "--hard",
                    other.remoteBranches().containsKey(branch) ? "origin/" + branch : "origin/main");
            other.commit("theirs", "from elsewhere\n")
                    .git("-c", login, "push", "-q", "origin", "HEAD:refs/heads/" + branch);
        });
        return other.head();
    }

    /** Brings the remote's branches to {@code refs/seen/}, which pct takes no notice of. */
    void lookAtRemote() {
        repo.git("fetch", "-q", "--refmap=", "origin", "+refs/heads/*:refs/seen/*");
    }

    /** The task's commits that these revisions lead to. */
    List<String> tasksCommits(String revisions) {
        return repo.git("log", "--format=%H", "--grep", SUBJECT, revisions)
                .lines()
                .toList();
    }

    void assertUsersWorkIsWhole() {
        USERS_FILES.forEach(file -> assertThat(repo.read(file)).as(file).isEqualTo(PRIVATE + " " + file + "\n"));
        assertThat(repo.read("list")).startsWith(PRIVATE + "\n2\n3\n4\n").contains("\n6\n7\n8\n9\n");
        assertThat(repo.git("show", ":staged", "stash:README.md").lines())
                .containsExactly(PRIVATE + " staged", PRIVATE + " stash");
        assertThat(repo.git("log", "-p", "--branches", "--glob=refs/seen")).doesNotContain(PRIVATE);
        repo.git("fsck", "--no-dangling");
    }
}
