package pct.executor.inplace;

import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import pct.executor.deliver.DeliveryResult;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.report.Changes;
import pct.executor.report.Verdict;
import pct.terminal.engine.Guard;
import pct.terminal.engine.Job;
import pct.workspace.project.Workspace;

/** A task in a folder that is not under git, where no change can be seen or saved. */
public record PlainFolderWorkspace(Workspace workspace) implements TaskWorkspace {
    @Override
    public Map<String, String> gitVariables() {
        return Map.of();
    }

    @Override
    public Optional<Guard> guard() {
        return Optional.empty();
    }

    @Override
    public SortedSet<String> usersFiles() {
        return new TreeSet<>();
    }

    @Override
    public boolean needsNoTurn() {
        return false;
    }

    @Override
    public boolean hasBegun(String turn) {
        return false;
    }

    @Override
    public <T> T duringTurn(String name, Job job, Supplier<T> turn) {
        return turn.get();
    }

    @Override
    public Changes changes() {
        return Changes.NONE;
    }

    @Override
    public String fingerprint() {
        return "";
    }

    @Override
    public DeliveryResult deliver(Verdict verdict, Function<String, Verdict> checkAgain) {
        return new DeliveryResult(verdict);
    }

    @Override
    public boolean wasDisturbed() {
        return false;
    }
}
