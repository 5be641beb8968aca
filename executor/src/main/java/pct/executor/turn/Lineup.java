package pct.executor.turn;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import pct.agents.availability.Breakers;
import pct.agents.availability.FaultPauses;
import pct.agents.turn.Fault;
import pct.executor.journal.TaskJournal;
import pct.executor.report.HandOver;
import pct.executor.step.Services;
import pct.executor.verify.AgentRun;
import pct.executor.verify.Verdicts;
import pct.rules.error.PctException;

/** Chooses who takes each turn among some agents. It waits out limits and outages, or turns to the next agent. */
final class Lineup {
    private static final Duration LEAST_PATIENCE = Duration.ofMinutes(1);

    private final TurnServices task;
    private final List<String> names;
    private final Services services;
    private final TaskJournal journal;
    private final Verdicts verdicts;
    private final Map<String, FaultPauses> pauses = new HashMap<>();
    private final Map<String, Fault> faults = new HashMap<>();
    private final Map<String, Instant> troubledSince = new HashMap<>();
    private final List<HandOver> handOvers = new ArrayList<>();
    private String current;

    /** The turns for one prompt. */
    interface Turns {
        /** {@code count} is from 1. */
        String name(int count);

        boolean hasBegun(String name);

        boolean resumesThread(String agent);

        AgentRun take(String agent, String name);
    }

    /** {@code agent} is absent if none can work. */
    private record Choice(Optional<String> agent, List<HandOver> handOvers) {}

    Lineup(TurnServices task, List<String> names) {
        this.task = task;
        this.names = names;
        this.services = task.context().services();
        this.journal = task.context().journal();
        this.verdicts = Verdicts.of(task.context());
        this.current = names.get(0);
    }

    /** Takes turns until one has a result that neither a wait nor another agent could improve on. Absent if no tokens are left for one. */
    Optional<AgentRun> run(Turns turns) {
        turnTo(turns.name(1));
        Optional<AgentRun> last = Optional.empty();
        for (int count = 1; ; count++) {
            String name = turns.name(count);
            if (!turns.hasBegun(name) && !awaitTurn(name)) {
                return last;
            }
            boolean resumed = turns.resumesThread(current);
            AgentRun run = turns.take(current, name);
            last = Optional.of(run);
            Optional<Fault> fault = run.faultAfterNormalExit()
                    .filter(it -> it.blocks() || (resumed && it.kind() == Fault.Kind.THREAD_GONE));
            if (fault.isEmpty()) {
                task.permits().noteAnswer(current);
                troubledSince.remove(current);
                return last;
            }

            Optional<FaultPauses.Pause> pause = fault.filter(Fault::blocks).flatMap(it -> pauseAfter(name, run, it));
            if (!turnTo(turns.name(count + 1))) {
                return last;
            }
            if (pause.isPresent() && current.equals(run.agent())) {
                Instant until = pause.get().until().orElseThrow();
                if (!task.steps()
                        .pause(
                                name,
                                verdicts.waiting(
                                        current, fault.get(), pause.get().from(), until),
                                until)) {
                    return Optional.of(run.interrupted());
                }
            }
        }
    }

    List<HandOver> handOvers() {
        return List.copyOf(handOvers);
    }

    /** Absent if the agent is not worth waiting for. It then takes no further turn. */
    private Optional<FaultPauses.Pause> pauseAfter(String name, AgentRun run, Fault fault) {
        FaultPauses own = pauses.computeIfAbsent(
                current, any -> new FaultPauses(services.config().waitLimits()));
        Optional<FaultPauses.Pause> pause = Optional.of(fault)
                .filter(FaultPauses::concerns)
                .map(it -> journal.step(
                        name + "/pause",
                        FaultPauses.Pause.class,
                        () -> own.after(it, services.clock().instant())))
                .filter(it -> it.until().isPresent() && !hasLastedTooLong(fault, it));
        if (pause.isEmpty()) {
            String reason =
                    verdicts.agentFault(current, fault, run.ending().exitCode()).reason();
            task.permits().noteFault(current, fault, reason);
            faults.put(current, fault);
            return pause;
        }
        own.spend(fault, pause.get());
        if (fault.kind() == Fault.Kind.LIMIT) {
            task.rateLimits().put(current, pause.get().until().orElseThrow());
        }
        return pause;
    }

    /** An agent retries by itself before it tells of a fault, so even a few short pauses can take long. */
    private boolean hasLastedTooLong(Fault fault, FaultPauses.Pause pause) {
        Instant since = troubledSince.computeIfAbsent(current, any -> pause.from());
        return fault.reset().isEmpty()
                && patience()
                        .filter(limit -> since.plus(limit).isBefore(pause.from()))
                        .isPresent();
    }

    /** How long the agent at work may get nowhere. Absent if no other is left to take over. */
    Optional<Duration> patience() {
        return Optional.of(Collections.max(List.of(services.config().standInAfter(), LEAST_PATIENCE)))
                .filter(any -> names.stream()
                        .anyMatch(other -> !other.equals(current)
                                && !faults.containsKey(other)
                                && services.agents()
                                        .isInstalled(
                                                other,
                                                task.assignment().project().root())));
    }

    /** Settles who takes a turn. Returns false if nobody can. */
    private boolean turnTo(String name) {
        if (names.size() == 1) {
            return faults.isEmpty();
        }
        Choice choice = journal.step(name + "/agent", Choice.class, this::choose);
        handOvers.addAll(choice.handOvers());
        current = choice.agent().orElse(current);
        return choice.agent().isPresent();
    }

    /** The agent at work stays, since it has the thread. If all must wait long, the one that is free soonest is chosen. */
    private Choice choose() {
        Instant now = services.clock().instant();
        Instant soon = now.plus(services.config().standInAfter());
        Map<String, String> passedOver = new LinkedHashMap<>();
        SortedMap<Instant, String> limited = new TreeMap<>();
        for (String agent :
                Stream.concat(Stream.of(current), names.stream()).distinct().toList()) {
            Optional<String> problem = problemOf(agent);
            Optional<Instant> limit = task.rateLimits().on(agent, now).filter(soon::isBefore);
            if (problem.isEmpty() && limit.isEmpty()) {
                return choice(agent, passedOver);
            }
            passedOver.put(agent, problem.orElseGet(() -> verdicts.limited(agent, limit.orElseThrow())));
            limit.filter(any -> problem.isEmpty()).ifPresent(until -> limited.putIfAbsent(until, agent));
        }
        return limited.values().stream()
                .findFirst()
                .map(agent -> choice(agent, passedOver))
                .orElse(new Choice(Optional.empty(), List.of()));
    }

    private Choice choice(String agent, Map<String, String> passedOver) {
        return new Choice(
                Optional.of(agent),
                passedOver.entrySet().stream()
                        .filter(other ->
                                !agent.equals(current) && !other.getKey().equals(agent))
                        .filter(other -> other.getKey().equals(current)
                                || handOvers.stream()
                                        .noneMatch(told -> told.from().equals(other.getKey())))
                        .map(other -> new HandOver(other.getKey(), agent, other.getValue()))
                        .toList());
    }

    private Optional<String> problemOf(String agent) {
        try {
            task.agent(agent)
                    .confinedWith()
                    .ifPresent(any -> services.confinement().require());
            return Optional.ofNullable(faults.get(agent))
                    .or(() -> task.permits().refusal(agent).map(Breakers.Cause::fault))
                    .map(fault -> verdicts.cannotWork(agent, fault));
        } catch (PctException missing) {
            return Optional.of(missing.message().in(task.context().language()));
        }
    }

    /** Waits out a limit that another task has met, and returns whether tokens are left then. The turn notices a cancellation. */
    private boolean awaitTurn(String name) {
        Optional<Instant> until;
        do {
            until = task.rateLimits().on(current, services.clock().instant());
        } while (until.isPresent()
                && task.steps()
                        .pause(
                                name + "/" + until.get(),
                                verdicts.waitingForSharedLimit(current, until.get()),
                                until.get()));
        return task.budget().refusalAt(name).isEmpty();
    }
}
