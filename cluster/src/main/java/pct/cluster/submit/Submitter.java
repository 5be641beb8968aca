package pct.cluster.submit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.cluster.flow.Board;
import pct.cluster.flow.Flows;
import pct.cluster.link.TemporalLink;
import pct.executor.journal.ReportFiles;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.SyncOrder;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Outcome;
import pct.executor.report.Report;
import pct.executor.report.RunListener;
import pct.executor.report.Verdict;
import pct.executor.step.Services;
import pct.router.Target;
import pct.router.Task;
import pct.system.waiting.Cancellation;

/** The runner of a run on a cluster. It hands the open tasks over in rounds, and does none of the work. */
public final class Submitter {
    private static final String ROUND = "round";

    private final Run run;
    private final Request request;
    private final Services services;
    private final PortableTasks portable;
    private final Results results;

    /** A round as the journal keeps it. */
    private record Round(Board board, boolean hasEnded) {}

    public Submitter(Run run, Services services, RunListener listener) {
        this.run = run;
        this.request = run.request();
        this.services = services;
        this.portable = new PortableTasks(request, services);
        this.results = new Results(run, request.plan(), services, listener);
    }

    /** Fails at the first task that could not run on another machine, and then if the server does not answer. */
    public static void requireReady(Request request, Services services) {
        new PortableTasks(request, services).requireAll();
        try (TemporalLink connection =
                TemporalLink.ofSubmitter(request.server().orElseThrow(), services.environment())) {
            connection.requireAnswer();
        }
    }

    public Report work(Cancellation cancellation) {

        ReportFiles files = new ReportFiles(services.redactor());
        results.listener().began(files.save(run));
        try (TemporalLink connection = TemporalLink.ofSubmitter(run.server().orElseThrow(), services.environment())) {
            do {
                Board board = latest().filter(round -> !round.hasEnded())
                        .map(Round::board)
                        .orElseGet(this::nextRound);
                new RoundWatcher(board, connection, results)
                        .follow(() -> submit(board, connection, cancellation), cancellation);
                // Pull requests are followed in a round of their own, so that no task waits for another's CI.
                if (cancellation.isRequested() || isForSync(board)) {
                    SyncOrder.open(run).ifPresent(order -> order.end(run));
                }
                keep(new Round(board, true));
            } while (SyncOrder.open(run).isPresent() || !run.endUnlessReplied(cancellation.isRequested()));
        }
        return files.save(run);
    }

    private Board nextRound() {
        run.takeUpReplies();
        List<Task> tasks = request.plan().tasks();
        Optional<SyncOrder> sync = SyncOrder.open(run)
                .filter(any ->
                        run.tasks().allMatch(task -> task.report().isPresent() || SyncOrder.beganThisPass(task)));
        List<Integer> numbers = new ArrayList<>();
        for (int number = 1; number <= tasks.size(); number++) {
            TaskJournal journal = run.task(number);
            if (journal.report().isPresent()
                    && sync.filter(order -> order.covers(journal.number())).isPresent()
                    && journal.pullRequest()
                            .filter(link -> link.state().isOpen())
                            .isPresent()) {
                SyncOrder.reopenFor(journal);
            }
            if (journal.report().isPresent()) {
                continue;
            }
            if (tasks.get(number - 1).target() instanceof Target.Invalid invalid) {
                results.end(number, new Verdict(Outcome.INVALID_PROJECT, invalid.reason()), List.of());
            } else {
                numbers.add(number);
            }
        }
        Board board = new Boards(run, request, portable)
                .of(latest().map(round -> round.board().round()).orElse(0) + 1, numbers);
        keep(new Round(board, false));
        return board;
    }

    private boolean submit(Board board, TemporalLink connection, Cancellation cancellation) {
        if (!run.hasSubmitted(board.round())) {
            OrderBuilder orders = new OrderBuilder(
                    run,
                    portable,
                    SyncOrder.open(run)
                            .filter(order -> order.follow().isPresent() && isForSync(board))
                            .map(order -> order.deadline(run, services.clock())));
            if (!Flows.submit(
                    connection.client(),
                    board,
                    number -> orders.of(board.round(), number),
                    cancellation::isRequested)) {
                return false;
            }
            run.noteSubmitted(board.round());
        }
        return true;
    }

    private boolean isForSync(Board board) {
        return board.open().stream().allMatch(entry -> SyncOrder.beganThisPass(run.task(entry.task())));
    }

    private Optional<Round> latest() {
        return run.afterwards().findLasting(ROUND, Round.class);
    }

    private void keep(Round round) {
        run.afterwards().putLasting(ROUND, round);
    }
}
