package pct.workspace.mirror;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.workspace.git.RepoPath;

class PathRewriterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /home/api                     | /ws/api
            /home/api/bin:/home/api/lib   | /ws/api/bin:/ws/api/lib
            file:///home/api"             | file:///ws/api"
            -I/home/api/include           | -I/ws/api/include
            /home/api-old /home/api.git   | /home/api-old /home/api.git
            /home/api2 /mnt/home/api      | /home/api2 /mnt/home/api
            """)
    void onlyTheWholePathIsReplaced(String text, String expected) {
        assertThat(new PathRewriter(Path.of("/home/api"), Path.of("/ws/api")).text(text))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({".venv/bin/pytest, true", "lib/app.pth, true", "node_modules/router/index.js, false"})
    void aPathOfOneNameIsLookedForOnlyWhereInstallersPutIt(String file, boolean found) {
        assertThat(new PathRewriter(Path.of("/app"), Path.of("/ws/app")).occursIn(RepoPath.of(file), "/app/src"))
                .isEqualTo(found);
    }
}
