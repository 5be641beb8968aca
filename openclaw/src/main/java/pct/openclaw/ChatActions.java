package pct.openclaw;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pct.executor.Replier;
import pct.executor.RunService;
import pct.executor.isolated.Decisions;
import pct.executor.journal.Run;
import pct.executor.page.ShortDiff;
import pct.executor.report.LocalPaths;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.sync.PullRequests;
import pct.executor.sync.StatusTable;
import pct.router.followup.FollowUp;
import pct.rules.config.TokenLimits;
import pct.rules.message.Language;
import pct.system.log.Markdown;
import pct.system.settings.UserSettings;
import pct.system.state.Ids;
import pct.workspace.change.DiffStat;

/**
 * Does to a run what one chat's owner has asked for, and returns the answer. Work goes on in a runner of its own, which reports to that chat.
 *
 * @param replyTo that chat's address
 */
public record ChatActions(RunService runs, UserSettings user, String conversation, Optional<ReplyTo> replyTo) {
    private static final int TASKS_SHOWN = 20;

    /** A long diff goes as a page, which the last line names for the plugin. */
    String diff(Run run, Decisions decisions) {
        Report report = run.report();
        Language language = report.plan().language();
        List<Decisions.SavedChange> changes = decisions.changes();
        String heading = changes.stream()
                .map(change -> {
                    DiffStat size = change.placement().size();
                    return language.say(
                            "chat.diffOf",
                            report.handle(),
                            ChatText.nameOf(report, change.task()),
                            size.files(),
                            size.insertions(),
                            size.deletions());
                })
                .limit(TASKS_SHOWN)
                .collect(joining("\n"));
        Optional<List<String>> lines = ShortDiff.of(
                changes.stream().map(Decisions.SavedChange::patch).collect(joining()), user.redactor(), pathsOf(run));
        if (lines.isPresent()) {
            return heading + "\n" + ChatText.quoted(lines.get());
        }

        return heading + "\n" + language.say("chat.diffAttached") + "\nMEDIA:" + runs.savePage(run);
    }

    String accept(Run run, Decisions decisions, boolean withoutCommit) {
        decisions.accept(withoutCommit);
        handOver(run);
        return say(run, "chat.accepting");
    }

    String reject(Run run, Decisions decisions) {
        long delivered = countDelivered(run.report());
        return say(run, countDelivered(decisions.reject()) > delivered ? "chat.rejectedReply" : "chat.rejected");
    }

    String reply(Run run, int number, FollowUp words, Optional<String> messageId, Consumer<Path> addFiles) {
        Replier.Result result = runs.repliesTo(run).give(number, words, messageId, addFiles);
        if (result == Replier.Result.REPEATED) {
            return run.request().plan().language().say("chat.alreadyStarted", Markdown.code(Ids.handleOf(run.id())));
        }
        if (result == Replier.Result.CLAIMED) {
            handOver(run);
        } else {
            reportHere(run);
        }
        return run.request()
                .plan()
                .language()
                .say("chat.replying", Ids.handleOf(run.id()), ChatText.nameOf(run.report(), number));
    }

    String table(Run run, StatusTable table) {
        return withoutPaths(run, ChatText.fitting(table.markdown(), run.report()));
    }

    String sync(PullRequests requests, Optional<Duration> follow) {
        runs.sync(requests, follow);
        handOver(requests.run());
        return say(requests.run(), "pr.syncing");
    }

    String cancel(Run run) {
        if (run.state() == Report.State.INTERRUPTED) {
            reportHere(run);
        }
        return say(run, runs.cancel(run) ? "chat.stopping" : "chat.alreadyEnded");
    }

    String retry(Run run) {
        if (!runs.resume(run, true, TokenLimits.NONE)) {
            return say(run, "chat.nothingToRetry");
        }
        handOver(run);
        return say(run, "chat.retrying");
    }

    static String say(Run run, String key) {
        return run.request().plan().language().say(key, Ids.handleOf(run.id()));
    }

    String withoutPaths(Run run, String text) {
        return pathsOf(run).inProse(text);
    }

    private LocalPaths pathsOf(Run run) {
        return LocalPaths.of(user, run.request().plan().repositories());
    }

    private static long countDelivered(Report report) {
        return report.tasks().stream()
                .filter(task -> task instanceof TaskReport ended && ended.isApplied())
                .count();
    }

    private void handOver(Run run) {
        reportHere(run);
        runs.detach(run);
    }

    /** Wherever the run began, its next runner is the gateway's child, and reports to this chat. */
    private void reportHere(Run run) {
        replyTo.ifPresent(chat -> {
            chat.saveIn(run.folder());
            new Unreported(user.home()).add(run);
        });
        runs.chats().note(conversation, run);
    }
}
