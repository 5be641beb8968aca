package pct.executor.journal;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.router.Intent;
import pct.router.Task;
import pct.router.followup.FollowUp;
import pct.router.followup.NextIntent;
import pct.router.followup.Situation;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.system.state.Ids;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/**
 * The user's replies to one task. Each is a file, which any process may add while it holds {@link Run#lockReplies}. Only the runner takes them up,
 * and it starts a new pass for them.
 */
public record Replies(TaskJournal journal) {
    private static final String STEP = "replied";

    /**
     * @param task with all replies so far, and what it asks for in this pass
     * @param lasting what it asks for in later passes
     * @param fresh how many of the replies are new in this pass
     * @param acceptance present if the replies only order the change to be delivered
     */
    record TakenUp(Task task, Intent lasting, int fresh, Optional<Acceptance> acceptance) {}

    public void add(FollowUp reply) {
        PrivateFiles.folder(folder());
        Path free = IntStream.iterate(1, number -> number + 1)
                .mapToObj(this::fileOf)
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
        Json.write(free, Records.tree(reply));
    }

    /** For those that a cancelled run never took up, once the user has decided otherwise. Their files are kept. */
    public void withdrawUnread() {
        for (int number = taken() + 1; Files.exists(fileOf(number)); number++) {
            PrivateFiles.copy(fileOf(number), folder().resolve("withdrawn-" + Ids.random() + ".json"));
            PrivateFiles.delete(fileOf(number));
        }
    }

    /** Those that have been taken up and those that have not, oldest first. */
    public List<FollowUp> all() {
        return IntStream.iterate(1, number -> Files.exists(fileOf(number)), number -> number + 1)
                .mapToObj(this::read)
                .toList();
    }

    public boolean hasUnread() {
        return Files.exists(nextFile());
    }

    /** This pass is out of date once that file exists. */
    public Path nextFile() {
        return fileOf(taken() + 1);
    }

    /** The task as it stands in this pass. */
    public Task applyTo(Task planned) {
        return inThisPass()
                .map(TakenUp::task)
                .or(() -> latest().map(last -> last.task().with(last.lasting())))
                .orElse(planned);
    }

    /** What the task asks for beyond this pass, once it has a reply. */
    public Optional<Intent> lasting() {
        return latest().map(TakenUp::lasting);
    }

    /** Those for which this pass was started. */
    public List<String> fresh() {
        return inThisPass()
                .map(now -> Lines.last(now.task().replies(), now.fresh()))
                .orElse(List.of());
    }

    /** Whether this pass was started for replies that only order the work to be committed or pushed. */
    public boolean onlyOrderDelivery() {
        List<FollowUp> own = all().subList(taken() - fresh().size(), taken());
        return !own.isEmpty() && own.stream().allMatch(reply -> reply.kind() == FollowUp.Kind.DELIVER);
    }

    /** Starts a pass for the unread replies of a task that has ended. Returns whether there were any. */
    public boolean takeUp(Task planned) {
        if (journal.report().isEmpty() || !hasUnread()) {
            return false;
        }
        TaskReport last = journal.report().orElseThrow();
        Situation situation = situationOf(last);
        Task before = latest().map(it -> it.task().with(it.lasting())).orElse(planned);
        List<String> texts = new ArrayList<>(before.replies());
        NextIntent next = new NextIntent(before.intent(), before.intent());
        boolean onlyDelivers = situation != Situation.UNDER_WAY
                && before.intent().kind().mayEdit()
                && last.placement().isPresent()
                && (last.isHeld() || last.isApplied());
        for (int number = texts.size() + 1; Files.exists(fileOf(number)); number++) {
            FollowUp reply = read(number);
            next = NextIntent.of(
                    next.lasting(),
                    texts.size() == before.replies().size() ? situation : Situation.UNDER_WAY,
                    reply.intent());
            onlyDelivers &= reply.kind() == FollowUp.Kind.DELIVER;
            texts.add(reply.text());
        }
        Task task = new Task(
                before.target(),
                before.instruction(),
                // A pass that has only delivered the work names no agent.
                journal.reports()
                        .flatMap(report -> report.work().flatMap(Work::agent).stream())
                        .reduce((earlier, later) -> later)
                        .or(before::agent),
                next.now(),
                before.listing(),
                texts);
        journal.putInNextPass(
                STEP,
                new TakenUp(
                        task,
                        next.lasting(),
                        texts.size() - before.replies().size(),
                        onlyDelivers ? Optional.of(Acceptance.after(journal, false)) : Optional.empty()));
        journal.reopen();
        return true;
    }

    boolean began(int pass) {
        return journal.inPass(pass, STEP, TakenUp.class).isPresent();
    }

    Optional<TakenUp> inThisPass() {
        return journal.find(STEP, TakenUp.class);
    }

    private static Situation situationOf(TaskReport last) {
        if (last.outcome() == Outcome.NEEDS_INPUT || last.outcome() == Outcome.CANCELLED) {
            return Situation.UNDER_WAY;
        }
        return last.succeeded()
                ? Situation.DONE
                : last.isApplied() ? Situation.PARTLY_DELIVERED : Situation.UNDELIVERED;
    }

    private Optional<TakenUp> latest() {
        return journal.inEachPass(STEP, TakenUp.class).reduce((earlier, later) -> later);
    }

    /** How many a pass has been started for. */
    public int taken() {
        return latest().map(last -> last.task().replies().size()).orElse(0);
    }

    private FollowUp read(int number) {
        try {
            return Records.value(Json.read(fileOf(number)), FollowUp.class);
        } catch (JsonProcessingException e) {
            throw PctException.of(ErrorKind.STORAGE, "reply.damaged", fileOf(number))
                    .causedBy(e);
        }
    }

    private Path fileOf(int number) {
        return folder().resolve(number + ".json");
    }

    private Path folder() {
        return journal.folder().resolve("replies");
    }
}
