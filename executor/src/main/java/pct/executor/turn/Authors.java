package pct.executor.turn;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pct.executor.check.CheckViews;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.report.HandOver;
import pct.executor.step.Assignment;
import pct.executor.step.WorkFolder;
import pct.executor.verify.AgentRun;
import pct.router.Wish;
import pct.system.log.Lines;
import pct.system.log.Log;

/** The agents that do a task's work, one at a time and in one workspace. */
public final class Authors {
    private static final int PROGRESS_LINES = 80;
    private static final int LINE_CHARS = 400;
    private static final int LIST_CHARS = 2_000;

    private final TurnServices task;
    private final Assignment assignment;
    private final TaskWorkspace workspace;
    private final TurnSite site;
    private final Lineup lineup;
    private final Optional<LastThread> earlier;
    private final Map<String, AgentSession> sessions = new HashMap<>();
    private final List<AgentRun> runs = new ArrayList<>();

    public Authors(TurnServices task, TaskWorkspace workspace) {
        this.task = task;
        this.assignment = task.assignment();
        this.workspace = workspace;
        WorkFolder folder = workspace
                .views()
                .map(CheckViews::folder)
                .orElseGet(() -> WorkFolder.inPlace(
                        assignment.project(), task.context().services().environment()));
        this.site = new TurnSite(task, folder, assignment.access(), workspace.gitVariables(), workspace.guard());
        this.lineup = new Lineup(task, assignment.agentNames());
        this.earlier = AgentSession.threadToContinue(assignment, task.context().journal());
    }

    /** One attempt, which may take several turns. Absent if no tokens are left for it. */
    public Optional<AgentRun> attempt(int number, String prompt) {
        return lineup.run(new Lineup.Turns() {
            @Override
            public String name(int count) {
                return task.steps().turnName(count);
            }

            @Override
            public boolean hasBegun(String name) {
                return workspace.hasBegun(name);
            }

            @Override
            public boolean resumesThread(String agent) {
                return sessionOf(agent).hasThread();
            }

            @Override
            public AgentRun take(String agent, String name) {
                String whole = prompt + whatOthersDid(agent);
                AgentRun run = workspace.duringTurn(
                        name,
                        task.steps().job(name),
                        () -> sessionOf(agent).turn(name, number, whole, lineup.patience()));
                runs.add(run);
                return run;
            }
        });
    }

    /** The one that took the last turn. */
    public Optional<String> last() {
        return runs.stream().map(AgentRun::agent).reduce((first, later) -> later);
    }

    public List<HandOver> handOvers() {
        return lineup.handOvers();
    }

    /** Whether the task was to go on with an earlier thread, and a new one has begun. */
    public boolean lostThread() {
        return (assignment.asks(Wish.CONTINUE) || (assignment.followsUp() && earlier.isPresent()))
                && last().map(this::sessionOf).filter(AgentSession::beganAnew).isPresent();
    }

    private AgentSession sessionOf(String agent) {
        return sessions.computeIfAbsent(agent, name -> new AgentSession(task.agent(name), site, earlier));
    }

    /** For an agent that takes over: the turns of other agents since it last finished one. */
    private String whatOthersDid(String agent) {
        List<AgentRun> unseen = new ArrayList<>();
        for (AgentRun run : runs) {
            if (!run.agent().equals(agent)) {
                unseen.add(run);
            } else if (run.finished()) {
                unseen.clear();
            }
        }
        if (unseen.isEmpty()) {
            return "";
        }
        List<String> files = workspace.changes().files();
        String progress = Log.lastLines(unseen.stream().map(AgentRun::log).toList(), PROGRESS_LINES).stream()
                .map(line -> Lines.shorten(line, LINE_CHARS))
                .collect(joining("\n"));
        return task.context()
                .services()
                .redactor()
                .text("\n\n"
                        + assignment
                                .language()
                                .say(
                                        "prompt.takeOver",
                                        unseen.get(unseen.size() - 1).agent()) + "\n\n<changed-files>\n"
                        + Lines.shorten(String.join("\n", files), LIST_CHARS) + "\n</changed-files>"
                        + "\n\n<progress>\n" + progress + "\n</progress>");
    }
}
