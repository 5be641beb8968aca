package pct.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.Rules;
import pct.rules.config.Environment;
import pct.system.process.Ending;
import pct.system.state.PrivateFiles;

class CheckTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            pom.xml                          | x                            | mvn -B -q test
            pom.xml mvnw                     | x                            | ./mvnw -B -q test
            build.gradle.kts gradlew         | x                            | ./gradlew --console=plain --continue test
            package.json                     | {"scripts": {"test": "x"}}   | npm test
            package.json pnpm-lock.yaml      | {"scripts": {"test": "x"}}   | pnpm test
            package.json pnpm-workspace.yaml | {"test": "pnpm -r test"}     | pnpm test
            package.json yarn.lock           | {"scripts": {"test": "x"}}   | yarn test
            package.json bun.lock            | {"scripts": {"test": "x"}}   | bun run test
            package.json                     | {"workspaces": ["a"]}        | npm test --workspaces --include-workspace-root --if-present
            package.json                     | {"scripts": {"build": "x"}}  |
            pyproject.toml                   | [tool.pytest.ini_options]    | python3 -m pytest
            app.py tests/test_app.py         | x                            | python3 -m pytest
            test_a.py my/pyvenv.cfg my/bin/python | x                       | my/bin/python -m pytest
            Cargo.toml                       | x                            | cargo test --workspace --no-fail-fast
            go.mod                           | x                            | go test ./...
            Makefile                         | test: all                    | make test
            Makefile                         | latest: all                  |
            """)
    void detectsTheCheck(String files, String content, String command) {
        for (String name : files.split(" ", -1)) {
            PrivateFiles.folder(root.resolve(name).getParent());
            PrivateFiles.write(root.resolve(name), content);
        }
        Environment withoutPython =
                new Environment(Map.of("HOME", root.toString(), "PATH", root.toString()), root, "022");

        assertThat(Check.choose(Optional.empty(), root, Rules.defaults(), withoutPython)
                        .map(Check::command))
                .isEqualTo(Optional.ofNullable(command));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | 0   | ok                      | PASSED
            true  | 1   | 1 failed                | FAILED
            true  | 127 | pytest: not found       | CANNOT_START
            false | 1   | sh: 1: jest: not found  | CANNOT_START
            true  | 5   | no tests ran in 0.01s   | NO_TESTS
            false | 5   | no tests ran in 0.01s   | FAILED
            false | 127 | ./check: not found      | FAILED
            """)
    void readsHowACommandHasEnded(boolean detected, int code, String output, CommandRun.Result result) {
        assertThat(CommandRun.resultOf(
                        new Ending.Exited(code), List.of(output), Optional.empty(), detected, Rules.defaults()))
                .isEqualTo(result);
    }
}
