package pct.cluster.submit;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import pct.agents.turn.Usage;
import pct.cluster.flow.Board;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.router.BranchOrder;
import pct.router.Intent;
import pct.router.Task;

/** Works out in which order a round's tasks may run. */
record Boards(Run run, Request request, PortableTasks portable) {

    /** {@code numbers} are the round's tasks, in the plan's order. All the others have ended. */
    Board of(int round, List<Integer> numbers) {
        List<Task> tasks = request.plan().tasks();
        Set<Integer> inRound = Set.copyOf(numbers);
        Map<String, Integer> groups = new HashMap<>();
        Map<List<Object>, Integer> byIdAndProject = new HashMap<>();
        Set<Integer> failed = new TreeSet<>();
        long tokens = 0;
        for (int number = 1; number <= tasks.size(); number++) {
            Task task = tasks.get(number - 1);
            Optional<TaskReport> ended = inRound.contains(number)
                    ? Optional.empty()
                    : run.task(number).report();
            tokens += ended.flatMap(TaskReport::work)
                    .flatMap(Work::usage)
                    .map(Usage::total)
                    .orElse(0L);
            if (task.listing().id().isPresent()) {
                int group = groups.computeIfAbsent(task.listing().id().get(), id -> groups.size() + 1);
                if (task.intent().kind().mayEdit()) {
                    byIdAndProject.put(List.of(group, task.target()), number);
                }
                ended.filter(not(TaskReport::succeeded)).ifPresent(any -> failed.add(group));
            }
        }
        List<Board.Entry> entries = new ArrayList<>();
        Map<Integer, String> branches = new TreeMap<>();
        Map<Integer, Object> lanes = new HashMap<>();
        Map<Object, Integer> lastInLane = new HashMap<>();
        for (int number : numbers) {
            Task task = tasks.get(number - 1);
            // A pull request is repaired whatever has become of those that its task once needed.
            List<Integer> needs = task.listing().needs().stream()
                    .filter(any -> run.task(number).pullRequest().isEmpty())
                    .map(id -> groups.computeIfAbsent(id, unknown -> {
                        failed.add(groups.size() + 1);
                        return groups.size() + 1;
                    }))
                    .toList();
            int buildsOn = needs.stream()
                    .mapToInt(group -> byIdAndProject.getOrDefault(List.of(group, task.target()), 0))
                    .max()
                    .orElse(0);
            if (buildsOn > 0 && !inRound.contains(buildsOn)) {
                run.task(buildsOn)
                        .report()
                        .flatMap(TaskReport::work)
                        .flatMap(Work::pushed)
                        .ifPresent(pushed -> branches.put(buildsOn, pushed.branch()));
            }
            Object lane =
                    laneOf(number, task.intent(), buildsOn == 0 ? number : lanes.getOrDefault(buildsOn, buildsOn));
            lanes.put(number, lane);
            entries.add(new Board.Entry(
                    number,
                    task.listing().id().map(groups::get).orElse(0),
                    needs,
                    requireNonNullElse(lastInLane.put(lane, number), 0),
                    buildsOn));
        }
        return new Board(
                run.id(),
                round,
                request.batch().orElseThrow().jobs(),
                entries,
                List.of(),
                List.copyOf(failed),
                branches,
                new Board.Shared(Map.of(), tokens),
                false);
    }

    /** Equal for tasks that go to the same branch. */
    private Object laneOf(int number, Intent intent, Object inherited) {
        return intent.pushTo()
                .or(() -> intent.branch().flatMap(BranchOrder::name))
                .<Object>map(branch -> List.of(portable.urlOf(number), branch))
                .orElse(intent.branch().isPresent() ? number : inherited);
    }
}
