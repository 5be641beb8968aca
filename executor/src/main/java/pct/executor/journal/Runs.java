package pct.executor.journal;

import static java.util.function.Predicate.not;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pct.executor.report.Report;
import pct.router.Plan;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.system.secret.Redactor;
import pct.system.state.Ids;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;

/** All runs in the state folder. */
public record Runs(StateHome home, Clock clock) {
    private static final String LAST = "last";
    private static final int MIN_TAIL_CHARS = 3;

    /** A run, and whether it was made just now. If so, it is claimed. */
    public record Admission(Run run, boolean isNew) {}

    /**
     * Makes a run, unless the message id has one already.
     *
     * @param validate is called first for a new run, and may refuse it by throwing
     * @param addFiles is given a new run's folder before the run exists
     */
    public Admission admit(
            Request request,
            Optional<String> messageId,
            Redactor redactor,
            Runnable validate,
            Consumer<Path> addFiles) {
        Optional<Path> messageFile = messageId.map(id -> home.messages().resolve(Ids.of(id)));
        if (messageFile.flatMap(this::runNamedIn).isEmpty()) {
            validate.run();
        }
        home.create();
        try (Lock admitting = Lock.take(home.runsLock())) {
            Optional<Path> first = messageFile.flatMap(this::runNamedIn);
            if (first.isPresent()) {
                return new Admission(Run.open(first.get()), false);
            }
            Instant now = clock.instant();
            String id = Ids.at(now);
            // Write this file first. Without its run it is ignored, whereas a run without it would be repeated.
            messageFile.ifPresent(file ->
                    PrivateFiles.write(PrivateFiles.folder(home.messages()).resolve(file), id));
            Plan shown = request.plan().mapText(redactor::text);
            Path folder = PrivateFiles.folder(home.runs().resolve(id));
            addFiles.accept(folder);
            return new Admission(Run.create(folder, request, shown, now), true);
        }
    }

    /** Makes a claimed run with a given id, for one task of a cluster's run. */
    public Run admitPart(String id, Request request, Redactor redactor) {
        home.create();
        return Run.create(
                PrivateFiles.folder(home.runs().resolve(id)),
                request,
                request.plan().mapText(redactor::text),
                clock.instant());
    }

    public Optional<Plan> planOfMessage(String messageId) {
        return runOfMessage(messageId).map(id -> open(id).request().plan());
    }

    /** Notes that a run has taken a message. Returns false if some run already has. */
    public boolean noteMessage(String messageId, Run run) {
        try (Lock admitting = Lock.take(home.runsLock())) {
            boolean isNew = runOfMessage(messageId).isEmpty();
            if (isNew) {
                PrivateFiles.write(PrivateFiles.folder(home.messages()).resolve(Ids.of(messageId)), run.id());
            }
            return isNew;
        }
    }

    public Optional<String> runOfMessage(String messageId) {
        return runNamedIn(home.messages().resolve(Ids.of(messageId)))
                .map(folder -> String.valueOf(folder.getFileName()));
    }

    /** Finds a run by its id, the start or the end of its id, or {@code last}. */
    public Run find(String name) {
        List<String> ids = matching(name);
        if (ids.isEmpty()) {
            throw name.equals(LAST)
                    ? PctException.of(ErrorKind.REFUSED, "run.noneYet")
                    : PctException.badInput("run.unknownId", Lines.oneLine(name));
        }
        if (ids.size() > 1 && !name.equals(LAST)) {
            throw PctException.badInput("run.ambiguousId", ids.size(), name, ids.get(0), ids.get(1));
        }
        return open(ids.get(0));
    }

    /** The ids that a name may mean, newest first. A run outranks the parts of it that a worker has left here. */
    public List<String> matching(String name) {
        List<String> all = ids().stream()
                .filter(id -> name.equals(LAST)
                        || (!name.isEmpty() && id.startsWith(name))
                        || (name.length() >= MIN_TAIL_CHARS && id.endsWith(name)))
                .toList();
        return all.stream().allMatch(Ids::isPart)
                ? all
                : all.stream().filter(not(Ids::isPart)).toList();
    }

    public boolean has(String id) {
        return isRun(home.runs().resolve(id));
    }

    /** Cheaper than opening the run. */
    public boolean hasRunner(String id) {
        return Lock.isHeld(home.runs().resolve(id).resolve(Run.RUNNER_LOCK));
    }

    public Run open(String id) {
        return Run.open(home.runs().resolve(id));
    }

    /** Newest first. */
    public List<String> ids() {
        return PrivateFiles.list(home.runs()).stream()
                .filter(Runs::isRun)
                .map(folder -> String.valueOf(folder.getFileName()))
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    /** Whether nothing has been written to a run's journal since then. */
    public boolean isQuietSince(String id, Instant time) {
        return home.runs().resolve(id).resolve(Run.JOURNAL).toFile().lastModified() <= time.toEpochMilli();
    }

    /** Whether a run is running, or has changed within the last hour. */
    public boolean isFresh(Run run) {
        return !isQuietSince(run.id(), clock.instant().minus(Duration.ofHours(1)))
                || run.state() == Report.State.RUNNING;
    }

    /** Removes a run that the caller has claimed. */
    public void remove(Run run) {
        // Delete the journal first, so that a crash leaves nothing that counts as a run.
        PrivateFiles.delete(run.folder().resolve(Run.JOURNAL));
        PrivateFiles.delete(run.folder());
    }

    /** Removes what a killed gc, or a run that never began, has left. A folder that is younger than a day may yet become a run. */
    public void removeRemnants() {
        long dayAgo = clock.instant().minus(Duration.ofDays(1)).toEpochMilli();
        PrivateFiles.list(home.runs()).stream()
                .filter(folder -> !isRun(folder) && folder.toFile().lastModified() < dayAgo)
                .forEach(PrivateFiles::delete);
    }

    /** Removes the message ids of runs that are gone. */
    public void forgetMessages() {
        if (Files.isDirectory(home.messages())) {
            try (Lock admitting = Lock.take(home.runsLock())) {
                PrivateFiles.list(home.messages()).stream()
                        .filter(messageFile -> runNamedIn(messageFile).isEmpty())
                        .forEach(PrivateFiles::delete);
            }
        }
    }

    Optional<Path> runNamedIn(Path messageFile) {
        return PrivateFiles.read(messageFile).map(home.runs()::resolve).filter(Runs::isRun);
    }

    private static boolean isRun(Path folder) {
        return Files.exists(folder.resolve(Run.JOURNAL));
    }
}
