package pct.workspace.copy;

import static java.util.function.Predicate.not;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.system.process.Program;
import pct.system.state.Ids;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.workspace.git.LocalFiles;
import pct.workspace.project.Project;

/**
 * Hands out slots, and removes idle ones, the longest idle first. A slot is idle only once its task's work is saved elsewhere.
 *
 * @param idleLimit how many bytes the idle ones may take in all
 */
public record WorkspacePool(StateHome home, Environment environment, long idleLimit) {
    /** Left free for the agent's own files, the logs and the journal. */
    private static final long RESERVE_BYTES = 64L << 20;

    private static final String TRASH = "trash-";

    /**
     * The slot that a task has already, else an idle one of its project, else a new one.
     *
     * @param owner the task's folder
     * @param preferred taken if it is idle, because some agents find a thread only in the folder where it began
     */
    public Slot lease(Project project, Path owner, Optional<Path> preferred) {
        String prefix = project.stateFolder().getFileName() + "-";
        try (Lock pool = lock()) {
            List<Slot> own =
                    slots().filter(slot -> nameOf(slot).startsWith(prefix)).toList();
            Slot slot = own.stream()
                    .filter(each -> each.owner().equals(Optional.of(owner)))
                    .findFirst()
                    .or(() -> own.stream()
                            .filter(each -> each.owner().isEmpty())
                            .min(Comparator.comparing(each -> !preferred.equals(Optional.of(each.folder())))))
                    .orElseGet(() -> Stream.iterate(1, number -> number + 1)
                            .map(number -> new Slot(root().resolve(prefix + number)))
                            .filter(not(own::contains))
                            .findFirst()
                            .orElseThrow());
            PrivateFiles.folder(slot.folder());
            PrivateFiles.folder(owner);
            PrivateFiles.write(slot.ownerFile(), owner.toString());
            return slot;
        }
    }

    /** Makes a slot idle, if this task has it. */
    public void release(Slot slot, Path owner) {
        if (!slot.owner().equals(Optional.of(owner))) {
            return;
        }
        LocalFiles.remove(slot.scratch());
        String kilobytes = Program.require("du", environment)
                .within(Duration.ofMinutes(30))
                .run(slot.folder(), List.of("-sk", "."))
                .output()
                .replaceFirst("(?s)\\D.*", "");
        PrivateFiles.write(slot.sizeFile(), Long.toString(Long.parseLong("0" + kilobytes) << 10));
        if (slot.size() > idleLimit) {
            // It cannot stay, so no older one has to go for it.
            try (Lock pool = lock()) {
                moveToTrash(slot);
            }
        } else {
            PrivateFiles.delete(slot.ownerFile());
        }
        removeIdle(idle -> sizeOf(idle) > idleLimit);
    }

    /** Frees this many bytes on the disk, or refuses. */
    public void makeRoom(long bytes) {
        File disk = root().toFile();
        if (disk.getUsableSpace() < bytes + RESERVE_BYTES) {
            // Where all the idle ones would not make enough room, they stay.
            removeIdle(idle -> {
                long lacking = bytes + RESERVE_BYTES - disk.getUsableSpace();
                return lacking > 0 && lacking <= sizeOf(idle);
            });
        }
        if (disk.getUsableSpace() < bytes + RESERVE_BYTES) {
            throw PctException.of(
                    ErrorKind.STORAGE,
                    "workspace.noRoom",
                    (bytes + RESERVE_BYTES) >> 20,
                    disk.getUsableSpace() >> 20,
                    disk);
        }
    }

    public int countIdleSince(Instant time) {
        return (int) idle().stream().filter(slot -> isIdleSince(slot, time)).count();
    }

    public void removeIdleSince(Instant time) {
        removeIdle(idle -> isIdleSince(idle.get(0), time));
    }

    /** Removes the longest idle slot again and again, while a condition on the idle ones holds. */
    private void removeIdle(Predicate<List<Slot>> tooMany) {
        while (Files.isDirectory(home.workspaces())) {
            emptyTrash();
            try (Lock pool = lock()) {
                List<Slot> idle = idle();
                if (idle.isEmpty() || !tooMany.test(idle)) {
                    return;
                }
                moveToTrash(idle.get(0));
            }
        }
    }

    /** A slot is renamed first, so that nobody leases half a workspace and the lock is not held for long. */
    private void moveToTrash(Slot slot) {
        LocalFiles.move(slot.folder(), root().resolve(TRASH + Ids.random()));
    }

    /** This also removes what a process that was killed has left there. */
    private void emptyTrash() {
        List<Path> trash = PrivateFiles.list(root()).stream()
                .filter(path -> nameOf(new Slot(path)).startsWith(TRASH))
                .toList();
        if (!trash.isEmpty()) {
            try (Lock emptying = Lock.take(home.root().resolve("trash.lock"))) {
                trash.forEach(LocalFiles::remove);
            }
        }
    }

    private static long sizeOf(List<Slot> slots) {
        return slots.stream().mapToLong(Slot::size).sum();
    }

    private static boolean isIdleSince(Slot slot, Instant time) {
        return slot.sizeFile().toFile().lastModified() <= time.toEpochMilli();
    }

    private List<Slot> idle() {
        return slots().filter(slot -> slot.owner().isEmpty())
                .sorted(Comparator.comparingLong(
                        slot -> slot.sizeFile().toFile().lastModified()))
                .toList();
    }

    private Stream<Slot> slots() {
        return Files.isDirectory(home.workspaces())
                ? PrivateFiles.list(root()).stream()
                        .map(Slot::new)
                        .filter(slot -> !nameOf(slot).startsWith(TRASH))
                : Stream.empty();
    }

    /** The real path, because programs in a workspace report that one. */
    private Path root() {
        try {
            return PrivateFiles.folder(home.workspaces()).toRealPath();
        } catch (IOException e) {
            throw FileAction.OPEN.failure(home.workspaces(), e);
        }
    }

    private Lock lock() {
        return Lock.take(home.root().resolve("workspaces.lock"));
    }

    private static String nameOf(Slot slot) {
        return String.valueOf(slot.folder().getFileName());
    }
}
