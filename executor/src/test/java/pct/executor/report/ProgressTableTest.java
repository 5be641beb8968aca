package pct.executor.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.router.Intent;
import pct.router.Target;
import pct.router.Task;
import pct.router.TaskKind;
import pct.rules.message.Language;
import pct.system.log.Columns;

class ProgressTableTest {
    private static final Instant NOW = Instant.EPOCH.plusSeconds(75);

    @ParameterizedTest
    @CsvSource({"40, 12", "80, 12", "20, 8", "200, 50"})
    void aFrameFitsTheTerminalAndShowsWhatIsAtWork(int columns, int rows) {
        List<TaskState> tasks = IntStream.range(0, 200)
                .mapToObj(n -> open("数据平台的一个很长很长很长很长很长的名字-" + n, n == 150))
                .toList();

        List<String> lines = lines(tasks, columns, rows);

        assertThat(lines)
                .hasSize(rows - 1)
                .allMatch(line -> Columns.of(line) < columns)
                .anyMatch(line -> line.contains("编译中"))
                .endsWith("0 of 200 done");
    }

    @Test
    void columnsLineUpWhateverTheScript() {
        assertThat(lines(List.of(open("商城后台系统", true), open("cafe\u0301", false)), 80, 24))
                .containsExactly(
                        "project      phase           try time   activity",
                        "商城后台系统 check           2   1m15s  编译中",
                        "cafe\u0301         queued                     add a",
                        "0 of 2 done");
    }

    private static List<String> lines(List<TaskState> tasks, int columns, int rows) {
        return new ProgressTable(Language.ENGLISH, columns, rows, Activity::line)
                .lines(tasks, NOW).stream().map(ProgressTable.Line::text).toList();
    }

    private static TaskState open(String name, boolean busy) {
        Intent intent = new Intent(
                TaskKind.CHANGE,
                Set.of(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of());
        return new TaskState.Open(
                new Task(new Target.Invalid(name, ""), "add a", Optional.empty(), intent),
                Optional.of(new Activity(Activity.Stage.CHECK, "编译中", 2, Optional.empty(), Optional.empty()))
                        .filter(it -> busy),
                Optional.of(Instant.EPOCH).filter(it -> busy));
    }
}
