package pct.openclaw;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.journal.Run;
import pct.executor.report.TaskReport;
import pct.router.Gate;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.router.TaskKind;
import pct.router.Trigger;
import pct.router.followup.FollowUp;
import pct.system.log.Lines;

/** Decides whether the owner's message is about one of the chat's runs, and about which tasks. */
public record FollowUpFinder(RunService runs, Planner planner, String conversation) {
    /** Each of pct's messages names its run near its start. */
    private static final Pattern HANDLE = Pattern.compile("(?<!\\w)[0-9a-f]{6}(?!\\w)");

    private static final int HEADING_CHARS = 120;

    /** With several tasks, the user has to choose. */
    public static final class Found {
        final FollowUp words;
        final List<ChatTask> tasks;

        private Found(FollowUp words, List<ChatTask> tasks) {
            this.words = words;
            this.tasks = tasks;
        }

        public String runId() {
            return tasks.get(0).report().runId();
        }
    }

    /** The run that one of pct's own messages is about. */
    public Optional<String> runQuotedIn(String text) {
        return HANDLE.matcher(Lines.shorten(text, HEADING_CHARS))
                .results()
                .map(MatchResult::group)
                .flatMap(handle -> runs.runs().matching(handle).stream().filter(id -> id.endsWith(handle)))
                .findFirst();
    }

    /** {@code plan} is what the message would start otherwise. */
    public Optional<Found> find(String message, Plan plan, Optional<String> quotedRun) {
        List<String> ids = quotedRun.map(List::of).orElseGet(() -> runs.chats().recentRuns(conversation));
        if (ids.isEmpty()) {
            return lastChange(plan);
        }
        Plan addressed = planner.router(Optional.empty()).route(message, Gate.DIRECT, Optional.empty());
        List<Task> named = addressed.tasks().stream()
                .filter(task -> task.target() instanceof Target.Repository)
                .toList();
        if (named.size() > 1 || (addressed.trigger() == Trigger.BYPASS && quotedRun.isEmpty())) {
            return Optional.empty();
        }
        List<ChatTask> all = ids.stream().flatMap(id -> tasksOf(id).stream()).toList();
        List<ChatTask> inProject = all.stream()
                .filter(task -> named.stream()
                        .anyMatch(it -> it.target().equals(task.state().task().target())))
                .toList();
        if (!named.isEmpty() && inProject.isEmpty() && plan.runs()) {
            return lastChange(plan);
        }
        FollowUp words = planner.followUps()
                .read(inProject.isEmpty() ? message : named.get(0).instruction());
        List<ChatTask> tasks = inProject.isEmpty() ? all : inProject;
        boolean looksNew = plan.runs() && (!named.isEmpty() || plan.trigger() == Trigger.EXPLICIT_PREFIX);
        List<ChatTask> meant = quotedRun.isPresent()
                ? isMereReaction(words, tasks) ? List.of() : likeliest(words, tasks)
                : unquoted(words, tasks, looksNew, ids.get(0));
        return meant.isEmpty() ? lastChange(plan) : Optional.of(new Found(words, meant));
    }

    /** The tasks that {@code /pct reply} may mean if it names no run. */
    List<ChatTask> waitingTasks() {
        return runs.chats().recentRuns(conversation).stream()
                .flatMap(id -> tasksOf(id).stream())
                .filter(task -> task.question().isPresent())
                .toList();
    }

    private List<ChatTask> unquoted(FollowUp words, List<ChatTask> tasks, boolean looksNew, String latest) {
        List<ChatTask> recent = tasks.stream()
                .filter(task -> task.report().runId().equals(latest)
                        || task.isAtWork()
                        || runs.chats()
                                .overlapsLatest(conversation, task.report().runId()))
                .toList();
        List<ChatTask> asking =
                tasks.stream().filter(task -> task.question().isPresent()).toList();
        List<ChatTask> echoed =
                asking.stream().filter(task -> echoes(words, task, looksNew)).toList();
        return switch (words.kind()) {
            case DIFF ->
                likeliest(
                        words,
                        recent.stream()
                                .filter(task -> isLastSubject(task) || isFresh(task))
                                .toList());
            case ACCEPT, DELIVER, DELIVER_WITH_DETAILS ->
                likeliest(words, recent.stream().filter(this::isLastSubject).toList());
            case REJECT, CORRECTION ->
                echoed.isEmpty()
                        ? likeliest(
                                words,
                                recent.stream().filter(this::isLastSubject).toList())
                        : echoed;
            default -> {
                List<ChatTask> answered = recent.stream()
                        .filter(task -> answers(words, task, looksNew) && isLastSubject(task))
                        .toList();
                yield !echoed.isEmpty() ? echoed : answered.isEmpty() ? List.of() : asking;
            }
        };
    }

    /** Of tasks that the words may be about, those that they fit best. */
    private static List<ChatTask> likeliest(FollowUp words, List<ChatTask> tasks) {
        Predicate<ChatTask> held = task -> task.hasEndedAs(ended ->
                ended.isHeld() || (ended.awaitsUser() && ended.question().isEmpty()));
        Predicate<ChatTask> applied = task -> task.hasEndedAs(TaskReport::isApplied);
        Predicate<ChatTask> asking = task -> task.question().isPresent();
        Stream<Predicate<ChatTask>> preferences = switch (words.kind()) {
            case DIFF -> Stream.of(task -> true);
            case ACCEPT -> Stream.of(held, asking, applied);
            case REJECT -> Stream.of(held.or(asking), applied.or(ChatTask::isAtWork));
            case DELIVER, DELIVER_WITH_DETAILS ->
                Stream.of(held.or(applied).or(asking).or(ChatTask::isAtWork));
            default -> Stream.of(asking, ChatTask::isAtWork, task -> true);
        };
        return preferences
                .map(preference -> tasks.stream().filter(preference).toList())
                .filter(not(List::isEmpty))
                .findFirst()
                .orElse(List.of());
    }

    /** Thanks, or an "ok" to a report that has asked nothing. */
    private boolean isMereReaction(FollowUp words, List<ChatTask> tasks) {
        return switch (words.kind()) {
            case CHAT -> tasks.stream().noneMatch(task -> echoes(words, task, false));
            case CHOICE -> tasks.stream().noneMatch(ChatTask::hasAskedAnything);
            default -> false;
        };
    }

    /** An order that names a project or an agent starts a new task. */
    private static boolean answers(FollowUp words, ChatTask task, boolean looksNew) {
        return task.question().isPresent()
                && switch (words.kind()) {
                    case CHOICE -> true;
                    case TECHNICAL, UNCLEAR -> !looksNew || words.intent().kind() != TaskKind.CHANGE;
                    default -> false;
                };
    }

    /** Words that could well be about something else must all be the question's. */
    private boolean echoes(FollowUp words, ChatTask task, boolean looksNew) {
        boolean doubtful = looksNew
                || words.kind() == FollowUp.Kind.CHAT
                || words.kind() == FollowUp.Kind.QUESTION
                || !isLastSubject(task);
        return task.question()
                .filter(question -> planner.followUps().echo(words.text(), question) >= (doubtful ? 1 : 0.5))
                .isPresent();
    }

    private boolean isLastSubject(ChatTask task) {
        return !runs.chats().hasMovedOnFrom(conversation, task.report().runId());
    }

    private boolean isFresh(ChatTask task) {
        try (Run run = runs.runs().open(task.report().runId())) {
            return runs.runs().isFresh(run);
        }
    }

    private Optional<Found> lastChange(Plan plan) {
        return runs.lastChangeMeantBy(plan, planner)
                .map(last -> new Found(
                        planner.followUps().read(plan.tasks().get(0).instruction()),
                        tasksOf(last.runId()).stream()
                                .filter(task -> task.number() == last.task())
                                .toList()));
    }

    private List<ChatTask> tasksOf(String id) {
        try (Run run = runs.find(id)) {
            return ChatTask.allOf(run.report());
        }
    }
}
