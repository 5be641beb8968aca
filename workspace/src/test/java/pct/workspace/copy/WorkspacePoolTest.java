package pct.workspace.copy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import pct.system.state.PrivateFiles;
import pct.workspace.project.Project;

class WorkspacePoolTest extends CopyRig {
    private static final int MEGABYTE = 1 << 20;

    @Test
    void aTaskKeepsItsSlotAndOnlyAnIdleOneOfTheProjectIsReused() {
        Slot first = lease("api", 1);
        Slot second = lease("api", 2);
        assertThat(lease("api", 1)).isEqualTo(first).isNotEqualTo(second);

        pool.release(first, owner(2));
        assertThat(first.owner()).contains(owner(1));

        pool.release(first, owner(1));
        pool.release(second, owner(2));
        assertThat(lease("web", 3)).isNotIn(first, second);
        assertThat(pool.lease(project("api"), owner(4), Optional.of(second.folder())))
                .isEqualTo(second);
        assertThat(lease("api", 5)).isEqualTo(first);
    }

    @Test
    void theSlotOfARemovedRunIsIdle() {
        Slot slot = lease("api", 1);
        PrivateFiles.delete(owner(1));

        assertThat(lease("api", 2)).isEqualTo(slot);
    }

    @Test
    void overTheCapTheLongestIdleGoesFirstAndOneInUseStays() {
        pool = new WorkspacePool(state, environment(), 5 * MEGABYTE);
        Slot inUse = filled(1, 6);
        Slot newer = idle(2, 2, Duration.ofHours(1));
        Slot older = idle(3, 2, Duration.ofHours(2));

        Slot latest = idle(4, 2, Duration.ZERO);

        assertThat(slots()).containsExactlyInAnyOrder(inUse, newer, latest).doesNotContain(older);
    }

    @Test
    void oneThatIsOverTheCapByItselfGoesAlone() {
        pool = new WorkspacePool(state, environment(), 5 * MEGABYTE);
        Slot small = idle(1, 1, Duration.ofHours(1));

        pool.release(filled(2, 6), owner(2));

        assertThat(slots()).containsExactly(small);
    }

    @Test
    void idleOnesAreRemovedByAgeWithWhatAKilledRemovalLeft() {
        idle(1, 0, Duration.ofDays(9));
        Slot recent = idle(2, 0, Duration.ofDays(1));
        PrivateFiles.folder(state.workspaces().resolve("trash-left/tree"));
        Instant week = Instant.now().minus(Duration.ofDays(7));

        assertThat(pool.countIdleSince(week)).isEqualTo(1);
        pool.removeIdleSince(week);

        assertThat(slots()).containsExactly(recent);
    }

    @Test
    void idleOnesGoForRoomOnlyIfThatCanBeEnough() {
        Slot slot = idle(1, 1, Duration.ZERO);
        long tooMuch = home.toFile().getTotalSpace();

        assertThatThrownBy(() -> pool.makeRoom(tooMuch)).hasMessageContaining("are free");
        assertThat(slots()).containsExactly(slot);

        PrivateFiles.write(slot.sizeFile(), Long.toString(2 * tooMuch));
        assertThatThrownBy(() -> pool.makeRoom(tooMuch)).hasMessageContaining("are free");
        assertThat(slots()).isEmpty();
    }

    private Slot idle(int task, int megabytes, Duration time) {
        Slot slot = filled(task, megabytes);
        pool.release(slot, owner(task));
        slot.sizeFile().toFile().setLastModified(Instant.now().minus(time).toEpochMilli());
        return slot;
    }

    private Slot filled(int task, int megabytes) {
        Slot slot = lease("project-" + task, task);
        sh(slot.folder(), environment(), "dd if=/dev/urandom of=file bs=1024 count=" + megabytes * 1024);
        return slot;
    }

    private Slot lease(String name, int task) {
        return pool.lease(project(name), owner(task), Optional.empty());
    }

    private Project project(String name) {
        return Project.at(home.resolve(name), state);
    }

    private List<Slot> slots() {
        return PrivateFiles.list(state.workspaces()).stream().map(Slot::new).toList();
    }
}
