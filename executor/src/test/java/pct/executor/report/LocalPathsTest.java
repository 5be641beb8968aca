package pct.executor.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.system.state.StateHome;

class LocalPathsTest {
    private final LocalPaths paths = new LocalPaths(
            Path.of("/people/ann"),
            new StateHome(Path.of("/people/ann/.pct")),
            List.of(Path.of("/people/ann/my api"), Path.of("/app")));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            at /people/ann/.pct/workspaces/a-1/tree/app/a.js:3  | at a.js:3
            see /people/ann/.pct/runs/1/output.log            | see …/output.log
            file:///people/ann/my%20api/a.js                  | file://a.js
            位于/people/ann/my api。                           | 位于my api。
            cc -I/people/ann/include                          | cc -I…/include
            in /app.                                          | in app.
            src/app/a.js, /apple and /app.js                  | src/app/a.js, /apple and /app.js
            GET /api/users                                    | GET /api/users
            https://example.org/usr/bin/env                   | https://example.org/usr/bin/env
            /usr/bin/env failed                               | …/env failed
            """)
    void proseLosesThisMachinesPaths(String text, String shown) {
        assertThat(paths.inProse(text)).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"#!/usr/bin/env bash | #!/usr/bin/env bash", "cd /people/ann/x | cd [home]/x"})
    void codeLosesOnlyTheUsersFolders(String text, String shown) {
        assertThat(paths.inCode(text)).isEqualTo(shown);
    }
}
