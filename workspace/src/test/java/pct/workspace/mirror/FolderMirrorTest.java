package pct.workspace.mirror;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pct.rules.config.Environment;
import pct.system.state.PrivateFiles;

class FolderMirrorTest {
    @TempDir
    private Path folder;

    @Test
    void anUpdateThatWasCutShortIsMadeUpForByTheNext() {
        Path source = PrivateFiles.folder(folder.resolve("source"));
        Path target = folder.resolve("target");
        Environment environment = new Environment(
                Map.of("PATH", Environment.ofThisProcess().get("PATH").orElseThrow()), folder, "022");
        FolderMirror mirror = new FolderMirror(source, target, folder.resolve("state"), environment);
        PrivateFiles.write(source.resolve("file"), "old");
        mirror.update(choices(bytes -> {}));
        PrivateFiles.write(source.resolve("file"), "new");

        assertThatThrownBy(() -> mirror.update(choices(bytes -> {
                    throw new IllegalStateException("no room");
                })))
                .hasMessage("no room");
        assertThat(target).isEmptyDirectory();
        mirror.update(choices(bytes -> {}));

        assertThat(target.resolve("file")).hasContent("new");
    }

    private static FolderMirror.Choices choices(LongConsumer makeRoom) {
        return new FolderMirror.Choices(path -> true, "1", paths -> paths, makeRoom, Set.of(), link -> false);
    }
}
