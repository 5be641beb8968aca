package pct.executor.turn;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import pct.agents.review.Opinion;
import pct.agents.review.ReviewPrompt;
import pct.agents.turn.Access;
import pct.agents.turn.Usage;
import pct.checks.review.Originals;
import pct.executor.check.CheckViews;
import pct.executor.check.SideCopy;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.report.Changes;
import pct.executor.report.Outcome;
import pct.executor.report.SecondOpinion;
import pct.executor.report.Verdict;
import pct.executor.step.WorkFolder;
import pct.executor.verify.AgentRun;
import pct.executor.verify.ReviewVerdicts;
import pct.executor.verify.Verdicts;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.message.Language;

/** Asks a second agent whether a change does what was asked. It reads a state of the files that is thrown away afterwards. */
public final class Reviewer {
    /** One more is for an answer that gives no verdict. */
    private static final int ASKS = 2;

    private final TurnServices task;
    private final String agent;
    private final TaskWorkspace workspace;
    private final CheckViews views;
    private final Language language;
    private final ReviewVerdicts say;
    private final Lineup lineup;
    private Optional<SecondOpinion> opinion = Optional.empty();

    public Reviewer(TurnServices task, String agent, TaskWorkspace workspace) {
        this.task = task;
        this.agent = agent;
        this.workspace = workspace;
        this.views = workspace.views().orElseThrow();
        this.language = task.context().language();
        this.say = new ReviewVerdicts(Verdicts.of(task.context()), agent);
        this.lineup = new Lineup(task, List.of(agent));
    }

    /** {@code objections} is present if the reviewer has judged the work, and wants it changed. */
    public record Result(Verdict verdict, Optional<String> objections, boolean wasJudged) {}

    /**
     * Judges the work of an attempt that has passed its check.
     *
     * @param authorsTask what the author was told
     * @param authorsAnswer its last message
     */
    public Result review(int attempt, Verdict checked, String authorsTask, String authorsAnswer) {
        String step = stepOf(attempt);
        task.context().journal().doOnce(step + "/asked", () -> {});
        SideCopy side = new SideCopy(task.assignment(), task.context());
        WorkFolder folder = views.showOriginals(new Originals(Set.of(), Map.of()), side, step);
        TurnSite site = new TurnSite(task, folder, Access.READ_ONLY, workspace.gitVariables(), workspace.guard());
        String prompt = prompt(folder.workspace().inward(authorsTask), authorsAnswer);
        Result result = task.steps().forComparison(() -> ask(attempt, checked, site, prompt));
        task.context().journal().doOnce(step + "/closed", side::close);
        views.show(CheckViews.View.RESULT, step + "-done");
        return result;
    }

    /** Git work that has written no file of its own leaves nothing to judge. */
    public boolean hasWorkToJudge(Changes changes) {
        return task.assignment().kind() == TaskKind.GIT ? !views.edits().isEmpty() : !changes.isEmpty();
    }

    public boolean hasBegun(int attempt) {
        return task.context().journal().has(stepOf(attempt) + "/asked");
    }

    public Optional<SecondOpinion> opinion() {
        return opinion;
    }

    private Result ask(int attempt, Verdict checked, TurnSite site, String prompt) {
        String problem = "";
        for (int ask = 1; ask <= ASKS; ask++) {
            String first = stepOf(attempt) + (ask == 1 ? "" : "-again");
            Optional<AgentRun> turn = lineup.run(turns(
                    first,
                    site,
                    new TurnSite.Input(
                            attempt,
                            prompt,
                            Optional.empty(),
                            Usage.NONE,
                            task.context().journal().images(),
                            Optional.empty(),
                            Optional.empty())));
            if (turn.isEmpty()) {
                return unjudged(say.notReviewed(""));
            }
            AgentRun run = turn.get();
            Optional<Verdict> failure =
                    say.verdicts().onTurn(run, task.assignment().project().root());
            Optional<Opinion> said = run.reply()
                    .answer()
                    .filter(any -> failure.isEmpty())
                    .map(site.folder().workspace()::outward)
                    .flatMap(Opinion::in);
            if (said.isPresent()) {
                return judged(checked, said.get());
            }
            if (failure.filter(it ->
                            it.outcome() == Outcome.CANCELLED || run.breach().isPresent())
                    .isPresent()) {
                return unjudged(failure.get());
            }
            problem = failure.map(Verdict::reason).orElse(language.say("verdict.noReviewVerdict"));
            if (failure.filter(it -> it.outcome() != Outcome.FAILED).isPresent()) {
                break;
            }
        }
        return unjudged(say.notReviewed(problem));
    }

    private Result judged(Verdict checked, Opinion said) {
        opinion = Optional.of(new SecondOpinion(
                agent, said.approves(), opinion.map(SecondOpinion::rounds).orElse(0) + 1, said.text()));
        return said.approves()
                ? new Result(say.approved(checked), Optional.empty(), true)
                : new Result(say.objected(said.text()), Optional.of(said.text()), true);
    }

    private static Result unjudged(Verdict verdict) {
        return new Result(verdict, Optional.empty(), false);
    }

    /** Each turn is a new thread, so that none of them is the author's. */
    private Lineup.Turns turns(String first, TurnSite site, TurnSite.Input input) {
        return new Lineup.Turns() {
            @Override
            public String name(int count) {
                return count == 1 ? first : first + "-" + count;
            }

            @Override
            public boolean hasBegun(String name) {
                return task.steps().job(name).startedAt().isPresent();
            }

            @Override
            public boolean resumesThread(String any) {
                return false;
            }

            @Override
            public AgentRun take(String any, String name) {
                AgentRun run =
                        site.run(name, language.say("progress.review", agent), task.agent(agent), input, done -> {});
                task.budget().count(run, name, Usage.NONE);
                return run;
            }
        };
    }

    private String prompt(String authorsTask, String authorsAnswer) {
        ReviewPrompt prompt = new ReviewPrompt(
                language,
                authorsTask,
                task.context().journal().pass() > 1
                        || task.assignment().isRepeat()
                        || task.assignment().asks(Wish.CONTINUE),
                changedFiles());
        return task.context()
                .services()
                .redactor()
                .text(opinion.map(earlier -> prompt.second(earlier.text(), authorsAnswer))
                        .orElseGet(prompt::first));
    }

    /** An ignored file or a submodule ships too, and has no text here. */
    private List<ReviewPrompt.FileText> changedFiles() {
        Map<String, ReviewPrompt.FileText> files = new TreeMap<>();
        if (!views.hasMerged()) {
            workspace
                    .changes()
                    .files()
                    .forEach(
                            name -> files.put(name, new ReviewPrompt.FileText(name, Optional.of(""), Optional.of(""))));
        }
        views.edits()
                .forEach(edit ->
                        files.put(edit.file(), new ReviewPrompt.FileText(edit.file(), edit.before(), edit.after())));
        return List.copyOf(files.values());
    }

    private static String stepOf(int attempt) {
        return attempt + "-review";
    }
}
