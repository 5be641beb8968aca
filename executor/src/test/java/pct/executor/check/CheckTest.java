package pct.executor.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.Rules;
import pct.system.process.Ending;

class CheckTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pom.xml                     | x                            | mvn -B -q test
            pom.xml mvnw                | x                            | ./mvnw -B -q test
            build.gradle.kts gradlew    | x                            | ./gradlew --console=plain test
            package.json                | {"scripts": {"test": "x"}}   | npm test
            package.json pnpm-lock.yaml | {"scripts": {"test": "x"}}   | pnpm test
            package.json yarn.lock      | {"scripts": {"test": "x"}}   | yarn test
            package.json                | {"scripts": {"build": "x"}}  |
            pyproject.toml              | [tool.pytest.ini_options]    | pytest -q
            Cargo.toml                  | x                            | cargo test
            go.mod                      | x                            | go test ./...
            Makefile                    | test: all                    | make test
            Makefile                    | latest: all                  |
            """)
    void detectsTheCheck(String files, String content, String command) throws IOException {
        for (String name : files.split(" ", -1)) {
            Files.writeString(root.resolve(name), content);
        }

        assertThat(Check.choose(Optional.empty(), root, Rules.defaults()).map(Check::command))
                .isEqualTo(Optional.ofNullable(command));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | 0   | ok                      | PASSED
            true  | 1   | 1 failed                | FAILED
            true  | 127 | pytest: not found       | NOTHING_RAN
            true  | 5   | no tests ran in 0.01s   | NOTHING_RAN
            false | 127 | ./check: not found      | FAILED
            """)
    void onlyADetectedCheckIsExcusedForHavingNothingToRun(
            boolean detected, int code, String output, CheckRun.Result result) {
        assertThat(CheckRun.of(new Check("x", detected), new Ending.Exited(code), List.of(output), Rules.defaults())
                        .result())
                .isEqualTo(result);
    }
}
