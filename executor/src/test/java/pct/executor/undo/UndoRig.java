package pct.executor.undo;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import pct.executor.journal.Applied;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;
import pct.rules.message.Language;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.workspace.apply.CheckoutUpdate;
import pct.workspace.apply.CheckoutWriter;
import pct.workspace.apply.ContentStore;
import pct.workspace.apply.FilePlanner;
import pct.workspace.change.Change;
import pct.workspace.change.ObjectStore;
import pct.workspace.git.Git;
import pct.workspace.git.GitFolders;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;

/** Undo's options, and deliveries that are built by hand. */
abstract class UndoRig extends InProcess {
    static final String LINES = "1\n2\n3\n4\n5\n6\n7\n";

    void inPlace(String script) {
        agent(script, "workspace: in-place\n");
    }

    Undone undo() {
        return undo(false).get(0);
    }

    Undone restore(Undone undone) {
        return undo(new Undo.Order(project -> true, undone.saved(), Optional.empty(), false))
                .get(0);
    }

    Undone undoBefore(String pass) {
        return undo(new Undo.Order(project -> true, Optional.empty(), Optional.of(pass), false))
                .get(0);
    }

    static String text(Undone undone) {
        return new UndoText("RUN", Language.ENGLISH).of(undone);
    }

    static List<String> files(Undone undone) {
        return undone.files().keySet().stream().map(RepoPath::toString).toList();
    }

    /** Every file with its mode and content, the index, the branches and the stashes. */
    static String picture(Checkout repo) {
        return repo.sh("""
                find . -name .git -prune -o ! -name .pct-state.json ! -type d -print0 | sort -z | while IFS= read -r -d '' file; do
                  printf '%q %s %s\\n' "$file" "$(ls -ld "$file" | cut -c1-10)" "$(readlink "$file" || cksum < "$file")"
                done
                git ls-files --stage -v; git status --porcelain=v2 --branch; git for-each-ref refs/heads refs/tags
                git stash list --format='%H %gs'; git fsck --no-dangling 2>&1 | grep -v notice || true
                """);
    }

    ContentStore contents() {
        try (Run run = lastRun()) {
            return new ContentStore(user().home(), run.folder());
        }
    }

    /** The copies in the content store that have this text. */
    List<Path> copiesOf(String text) {
        return PrivateFiles.list(user().home().contents()).stream()
                .flatMap(folder -> PrivateFiles.list(folder).stream())
                .filter(copy -> copy.toFile().length() == text.length()
                        && LocalFiles.readRaw(copy).equals(text))
                .toList();
    }

    /** Plans the delivery of what a script does to the checked-out commit. With a branch, or a detached HEAD, it goes there as a commit. */
    CheckoutUpdate plan(Checkout repo, String script, Optional<String> branch) {
        Path scratch = PrivateFiles.folder(home().resolve("tmp").resolve(Ids.random()));
        Checkout copy = new Checkout(this, scratch.resolve("copy"));
        repo.git("clone -q . " + copy.root());
        copy.sh(script + "\ngit add -A; git commit -qm work");
        Git git = services().git();
        ObjectStore store = new ObjectStore(git, repo.root(), scratch);
        store.borrow(GitFolders.of(copy.root()).objects());
        Change change = store.diff(Optional.of(repo.head()), copy.head());
        boolean intoCheckout =
                branch.isEmpty() || branch.get().equals(git.branch(repo.root()).orElse("HEAD"));
        FilePlanner.Plan files =
                new FilePlanner(git, repo.root(), contents(), scratch).plan(intoCheckout ? change : Change.NONE, store);
        assertThat(files.conflicts()).isEmpty();
        store.pack(List.of(copy.head()), List.of(repo.head()), scratch.resolve("pack"));
        return new CheckoutUpdate(
                files.files(),
                branch.stream()
                        .map(name -> new CheckoutUpdate.GitUpdate(
                                RepoPath.ROOT,
                                List.of(new CheckoutUpdate.RefUpdate(
                                        name.equals("HEAD") ? name : "refs/heads/" + name,
                                        git.commit(repo.root(), name),
                                        Optional.of(copy.head()))),
                                intoCheckout ? change : Change.NONE,
                                scratch.resolve("pack")))
                        .toList());
    }

    boolean apply(Checkout repo, CheckoutUpdate update) {
        return new CheckoutWriter(services().git(), repo.root(), contents(), home().resolve("tmp/writer"))
                .apply(update, "test");
    }

    /** Ends a task of the last run as one that has recorded this update. */
    void record(int task, CheckoutUpdate update) {
        try (Run run = lastRun()) {
            assertThat(run.claim()).isTrue();
            TaskJournal journal = run.task(task);
            journal.start(clock);
            new Applied(clock.instant(), update).recordIn(journal);
            journal.end(new TaskReport(
                    run.request().plan().tasks().get(task - 1),
                    Outcome.VERIFIED,
                    "",
                    List.of(),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    Duration.ZERO,
                    journal.folder().resolve("report.json"),
                    Optional.empty()));
        }
    }

    void deliver(int task, Checkout repo, String script, Optional<String> branch) {
        CheckoutUpdate update = plan(repo, script, branch);
        record(task, update);
        assertThat(apply(repo, update)).isTrue();
    }
}
